/** Compiles the crate into `www/generated/<edition>`: glue code, types, and the module as text. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { WASM_TARGET, ensureRust } from "../support/setup.js";
import { inRoot, run, say } from "../support/shell.js";
import { unlessCurrent } from "./stamp.js";

/** @typedef {"core" | "solvers" | "full" | "site"} Edition */

const TOOLS = [
  "scripts/bindgen",
  "scripts/unpack",
  "scripts/build/wasm.js",
  "scripts/build/shrink",
];

/** @param {Edition} edition */
export function featuresOf(edition) {
  return ["--features", edition === "core" ? "standalone" : `standalone,${edition}`];
}

/**
 * Cargo runs before the first `await`, so editions that are started together are compiled in turn,
 * each while the one before it is being shrunk.
 * @param {Edition} edition
 */
export async function buildWasm(edition) {
  const folder = `www/generated/${edition}`;
  const step = {
    name: `wasm-${edition}`,
    inputs: ["src", "Cargo.toml", "Cargo.lock", ...TOOLS],
    outputs: [`${folder}/binary.ts`, `${folder}/glue.js`],
  };
  await unlessCurrent(step, async () => {
    ensureRust();
    say(`Compiling the solvers to WebAssembly (${edition})`);
    const target = ["--target", WASM_TARGET, "--target-dir", "target"];
    run("cargo", ["build", "--release", "--locked", ...target, ...featuresOf(edition)]);
    const bindgen = ["run", "--locked", "--package", "bindgen-web", "--profile", "tool"];
    const module = `target/${WASM_TARGET}/release/jump_game.wasm`;
    run("cargo", [...bindgen, "--target-dir", "target", "--", module, folder]);
    if (edition !== "core")
      run("cargo", ["build", "--release", "--locked", ...target, "--package", "unpack"]);
    const decoder = inRoot(`target/${WASM_TARGET}/release/unpack.wasm`);
    const workerData = { folder: inRoot(folder), edition, decoder };
    await once(new Worker(inRoot("scripts/build/shrink/worker.js"), { workerData }), "exit");
  });
}
