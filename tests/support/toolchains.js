import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { bundled } from "../../scripts/build/bundle.js";
import { inRoot } from "../../scripts/support/shell.js";

// In the project, so that Node finds the parser's package from there.
const file = inRoot("target", "tests", `toolchains-${process.pid}.js`);
mkdirSync(inRoot("target", "tests"), { recursive: true });
const config = { build: { minify: false, rolldownOptions: { external: ["web-tree-sitter"] } } };
writeFileSync(file, await bundled(inRoot("tests/support/toolchains-entry.js"), config));
export const toolchains = await import(pathToFileURL(file)).finally(() => rmSync(file));

/** The compiler that the site serves. */
export async function startClang() {
  const read = (kind) => {
    const name = readdirSync(inRoot("target/clang")).find((name) => name.startsWith(kind));
    return new Uint8Array(gunzipSync(readFileSync(inRoot("target/clang", name))));
  };
  return {
    parse: await toolchains.parserOf(read("grammar")),
    compile: toolchains.compilerOf(await WebAssembly.compile(read("clang")), read("system").buffer),
  };
}
