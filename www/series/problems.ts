import * as wasm from "#generated/glue.js";
import { describe } from "../common/index.js";

/** The format of problems 55 and 45. */
const FORWARD = 45;

let described: wasm.Problem[] | undefined;

export function problems(): wasm.Problem[] {
  return (described ??= wasm.problems());
}

export function numbered(number: unknown): wasm.Problem {
  const found = problems().find((problem) => `${problem.number}` === String(number));
  if (found) return found;
  const known = problems().map((problem) => problem.number);
  throw new Error(`problem can't be ${describe(number)}. Choose from ${known.join(", ")}.`);
}

/** The problem that a solver, right or wrong, is for. */
export function problemOf(algorithm: string): wasm.Problem {
  const found = problems().find(({ solvers, mistakes }) =>
    [...solvers, ...mistakes.map(({ solver }) => solver)].some(({ id }) => id === algorithm),
  );
  if (found) return found;
  const known = problems().flatMap(({ solvers }) => solvers.map(({ id }) => id));
  throw new Error(
    `There is no algorithm “${algorithm.slice(0, 32)}”. Choose from ${known.join(", ")}.`,
  );
}

/** Whether it takes the plain array that the core script reads. */
export function isForward({ format }: wasm.Problem): boolean {
  return format.id === FORWARD;
}
