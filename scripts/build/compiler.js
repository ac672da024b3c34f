/**
 * Writes `target/clang/`: the C++ compiler as the site serves it. It is a program of its own, so
 * that precompiling the standard headers can run beside the rest of the build.
 */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { fail, inRoot } from "../support/shell.js";
import { bundled } from "./bundle.js";
import { COPIED_FROM } from "./copied.js";
import { unlessCurrent } from "./stamp.js";

const PACKAGE = COPIED_FROM.clang;
const CPP = "www/runner/cpp";
/** The folders of our own that the compiler sees. */
const OWN = ["judge", "runtime"];
/** The package also has the headers of every processor, and of C++03. */
const HEADERS =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646))/;

/** @param {string} name */
async function load(name) {
  const code = await bundled(inRoot(CPP, "compiler", name));
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/**
 * @param {Buffer<ArrayBuffer>} clang
 * @returns {Promise<Uint8Array>} a tar of all that the compiler reads
 */
async function systemFor(clang) {
  const { Llvm } = await load("llvm.ts");
  const { LIBRARIES, PRECOMPILE, RUNTIME, toRuntime } = await load("commands.ts");
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const { name, data } of parseTar(
    new Uint8Array(readFileSync(`${PACKAGE}/llvm-resources.tar`)),
  ))
    if (data && (HEADERS.test(name) || LIBRARIES.includes(`/usr/${name}`)))
      files[`usr/${name}`] = data;
  for (const folder of OWN) {
    const names = readdirSync(inRoot(CPP, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.sort().filter((name) => name.includes(".")))
      files[`${folder}/${name.replaceAll("\\", "/")}`] = readFileSync(inRoot(CPP, folder, name));
  }

  const llvm = new Llvm(await WebAssembly.compile(clang), files);
  /** @param {string} path @param {string[]} command */
  const make = async (path, command) => {
    const { isSuccess, output, messages } = await llvm.run(command);
    if (!isSuccess) fail(`${path} did not compile.\n${messages}`);
    files[path] = output;
  };
  for (const name of RUNTIME) await make(`runtime/${name}.o`, toRuntime(name));
  await make("judge/prelude.pch", PRECOMPILE);
  // With no dates in it, the same files make the same name, and browsers keep what they have.
  return createTar(
    Object.entries(files).map(([name, data]) => ({ name, data, attrs: { mtime: 0 } })),
  );
}

const sources = [...OWN, "compiler/commands.ts"].map((name) => `${CPP}/${name}`);
const inputs = [...sources, "scripts/build/compiler.js", "package-lock.json"];
await unlessCurrent({ name: "compiler", inputs, outputs: ["target/clang"] }, async () => {
  const clang = readFileSync(`${PACKAGE}/llvm.core.wasm`);
  const grammar = readFileSync(COPIED_FROM.cppGrammar);
  const kit = { clang, grammar, system: await systemFor(clang) };
  rmSync(inRoot("target/clang"), { recursive: true, force: true });
  mkdirSync(inRoot("target/clang"));
  for (const [name, bytes] of Object.entries(kit)) {
    const digest = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
    // Some hosts would take `.gz` for an encoding, and others would not.
    writeFileSync(inRoot("target/clang", `${name}-${digest}.bin`), gzipSync(bytes));
  }
});
