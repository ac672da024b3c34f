import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { inRoot, root } from "../support/shell.js";

/**
 * @param {string} entry a file or a folder
 * @returns {string[]}
 */
function filesIn(entry) {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry)
    .sort()
    .flatMap((name) => filesIn(path.join(entry, name)));
}

/**
 * Runs a build step unless its outputs exist and its inputs are as they were last time.
 * @param {{name: string, inputs: string[], outputs: string[]}} step paths from the project's root
 * @param {() => void | Promise<void>} build
 */
export async function unlessCurrent({ name, inputs, outputs }, build) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesIn(inRoot(input)))) {
    hash.update(path.relative(root, file)).update(readFileSync(file));
  }
  const digest = hash.digest("hex");
  const stamp = inRoot("target", "stamps", name);
  const built = outputs.every((file) => existsSync(inRoot(file)));
  if (built && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  await build();
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
