/** The problems, as the crate describes them. The core edition has solvers, but not this list. */
import * as wasm from "#generated/glue.js";
import { describe } from "../common/index.js";
import { solverNamed } from "../solvers/index.js";

let allProblems: wasm.Problem[] | undefined;

export function problems(): wasm.Problem[] {
  return (allProblems ??= wasm.problems());
}

export function numbered(number: unknown): wasm.Problem {
  const found = problems().find((problem) => `${problem.number}` === String(number));
  if (found) return found;
  const known = problems().map((problem) => problem.number);
  throw new Error(`problem can't be ${describe(number)}. Choose from ${known.join(", ")}.`);
}

/** The right ones, and then the wrong ones. */
export const allSolversOf = (problem: wasm.Problem): wasm.SolverSummary[] => [
  ...problem.solvers,
  ...problem.wrongSolvers,
];

/** A solver's name, for where nothing else would say that it is wrong. */
export const labelOf = ({ name, wrong }: wasm.SolverSummary): string =>
  wrong ? `${name} (wrong)` : name;

/** A claim is tested by picking a cell, and any other argument by drawing a path. */
export const isClaim = ({ id, solver }: wasm.Argument): boolean => id !== solver;

/** The attribute, or the field of a link, that names an argument. */
export const namedAs = (argument: wasm.Argument): Record<string, string> => ({
  [isClaim(argument) ? "claim" : "algorithm"]: argument.id,
});

/** The problem that a solver, right or wrong, is for. */
export function problemOf(algorithm: string): wasm.Problem {
  const { id } = solverNamed(algorithm);
  const hasIt = (problem: wasm.Problem): boolean =>
    allSolversOf(problem).some((it) => it.id === id);
  return problems().find(hasIt) as wasm.Problem;
}
