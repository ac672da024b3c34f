/** `npm run lint`: formatters, linters and type checkers. With `--fix`, the formatters write. */
import { buildAll } from "./build/all.js";
import { WASM_TARGET, ensureRust } from "./support/setup.js";
import { run, runPackage, say } from "./support/shell.js";

const fix = process.argv.includes("--fix");

function lintRust() {
  ensureRust();
  say("Rustfmt, Clippy and rustdoc");
  run("cargo", ["fmt", "--all", ...(fix ? [] : ["--check"])]);
  const strictly = ["--locked", "--quiet", "--", "--deny", "warnings"];
  // The tests are native only. With `--release`, the macros that the build compiled are used again.
  const wasm = ["--release", "--target", WASM_TARGET];
  const builds = [["--all-targets", "--all-features"], wasm, [...wasm, "--all-features"]];
  for (const build of [...builds, [...wasm, "--package", "unpack"]])
    run("cargo", ["clippy", ...build, ...strictly]);
  // `cargo clippy` would go over the tool's many dependencies, which are built already.
  run("cargo", ["rustc", "--package", "bindgen-web", "--profile", "tool", ...strictly], {
    RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
  });
  run("cargo", ["doc", "--locked", "--quiet", "--no-deps"], { RUSTDOCFLAGS: "--deny warnings" });
}

async function lintWeb() {
  // The type checks need the generated code, and the formatter needs its package.
  await buildAll();
  say("Prettier, TypeScript and ESLint");
  runPackage("prettier", "prettier", [fix ? "--write" : "--check", "--log-level", "warn", "."]);
  runPackage("@typescript/native", "tsc", ["--project", "."]);
  runPackage("@typescript/native", "tsc", ["--project", "scripts"]);
  runPackage("eslint", "eslint", ["--max-warnings", "0", "."]);
}

// Naming one half leaves out the other.
if (!process.argv.includes("web")) lintRust();
if (!process.argv.includes("rust")) await lintWeb();
