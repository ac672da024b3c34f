/** Finds the crates that go into an edition of the wasm. */
import path from "node:path";
import { WASM_TARGET } from "../../support/setup.js";
import { fail, output } from "../../support/shell.js";
import { featuresOf } from "../wasm.js";

/**
 * Macros and build scripts run in the compiler, so they are left out, with all that only they use.
 * @param {import("../wasm.js").Edition} edition
 * @returns {import("./packages.js").Package[]}
 */
export function cratesOf(edition) {
  const cargo = (/** @type {string[]} */ ...args) =>
    output("cargo", [...args, "--locked", ...featuresOf(edition)]) ??
    fail(`cargo ${args.join(" ")} failed, so the crates' licences can't be listed.`);
  const edges = ["--edges", "normal,no-proc-macro"];
  const linked = cargo("tree", "--target", WASM_TARGET, ...edges, "--prefix", "none").split("\n");
  /** @type {{packages: {name: string, version: string, source: ?string, manifest_path: string}[]}} */
  const { packages } = JSON.parse(
    cargo("metadata", "--filter-platform", WASM_TARGET, "--format-version", "1"),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, version, manifest_path: file }) => ({
      name,
      version,
      folder: path.dirname(file),
    }));
}
