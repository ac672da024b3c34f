/** Builds the first release, for the benchmarks to compare with. */
import { existsSync, mkdirSync } from "node:fs";
import { inRoot, npm, run, say } from "../support/shell.js";

const COMMIT = "d93d271";
const FOLDER = "target/released";

/** Gives the path of its `lib/`, from the project's root. */
export function buildReleased() {
  if (!existsSync(inRoot(FOLDER, "lib/jump-game.js"))) {
    say(`Building commit ${COMMIT} to compare with (once)`);
    mkdirSync(inRoot(FOLDER), { recursive: true });
    run("git", ["archive", "--output", `${FOLDER}.tar`, COMMIT]);
    run("tar", ["-xf", `${FOLDER}.tar`, "-C", FOLDER]);
    run(...npm("--prefix", FOLDER, "run", "prepare"));
  }
  return `${FOLDER}/lib`;
}
