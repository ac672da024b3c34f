/** `jump-game/full`: the API of `jump-game` with every algorithm. In a browser it defines all four elements. */
import "./full-element.js";
import * as core from "./index.js";
import type { Algorithm as CoreAlgorithm, Nums, Solution, Trace } from "./types.js";

export { init, parse } from "./index.js";
export type * from "./element-types.js";
export type * from "./exercise-types.js";
export type * from "./types.js";

/** Known wrong solutions of problem 55, and of 45. Their `answer` is what they return, with no path. */
export type ReachMistake = "full-jump" | "skip-overshoot" | "any-zero" | "no-guard";
export type JumpsMistake =
  "biggest-value" | "count-growth" | "last-cell" | "longest-jump" | "forgets-max";
export type Algorithm = CoreAlgorithm | ReachMistake | JumpsMistake;

/** A solver whose answer has the same type. */
type Like<A extends Algorithm> = A extends CoreAlgorithm
  ? A
  : A extends ReachMistake
    ? "greedy"
    : "bfs";

/** Runs an algorithm to its end. */
export const solve = core.solve as <A extends Algorithm>(
  algorithm: A,
  nums: Nums,
) => Solution<Like<A>>;

/** Runs an algorithm, and keeps what it takes to show any step. Call `free` when done with it. */
export const trace = core.trace as <A extends Algorithm>(
  algorithm: A,
  nums: Nums,
) => Trace<Like<A>>;
