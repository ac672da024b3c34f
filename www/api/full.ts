/** `jump-game/full`: the API of `jump-game` with every algorithm. In a browser it defines all five elements. */
import "./full-element.js";
import { numbered } from "../catalogue/index.js";
import { toArray } from "../common/index.js";
import { inWasm, parseAs } from "../solvers/index.js";
import * as core from "./index.js";
import * as untyped from "./solving.js";
import type { Algorithm as CoreAlgorithm, Nums, Parsed, Solution, Trace } from "./types.js";

export { init } from "./index.js";
export type * from "./element-types.js";
export type * from "./exercise-types.js";
export type * from "./types.js";

/** Known wrong solutions of problem 55, and of 45. Their `answer` is what they return, with no path. */
export type ReachMistake = "full-jump" | "skip-overshoot" | "any-zero" | "no-guard";
export type JumpsMistake =
  "biggest-value" | "count-growth" | "last-cell" | "longest-jump" | "forgets-max";

type Each<Problem extends number, Name extends string, Call> = Record<`${Problem}-${Name}`, Call>;

/** The solvers of the other problems, right or wrong: the arguments that each takes after its name, and its answer. */
type SeriesSolvers = Each<
  1024,
  "dp" | "levels" | "gap-unseen" | "late-start" | "points",
  (clips: ArrayLike<Nums>, params: { time: number }) => number
> &
  Each<
    1326,
    "dp" | "levels" | "overwrite" | "joins" | "dry-start",
    (ranges: Nums, params?: object) => number
  > &
  Each<
    1871,
    "scan" | "window" | "bfs" | "one-interval" | "no-minimum" | "no-frontier" | "short-frontier",
    (s: Nums | string, params: { minJump: number; maxJump: number }) => boolean
  > &
  Each<
    1306,
    "dfs" | "bfs" | "no-visited" | "start-guard" | "step-cap",
    (arr: Nums, params: { start: number }) => boolean
  > &
  Each<
    1345,
    "scan" | "bfs" | "last-equal" | "late-mark" | "never-emptied",
    (arr: Nums, params?: object) => number
  > &
  Each<
    1696,
    "dp" | "heap" | "deque" | "best-next" | "front-only" | "window-best",
    (nums: Nums, params: { k: number }) => number
  >;

export type SeriesArguments = { [A in keyof SeriesSolvers]: Parameters<SeriesSolvers[A]> };

export type Algorithm =
  | CoreAlgorithm
  | "memo"
  | "table"
  | "furthest"
  | ReachMistake
  | JumpsMistake
  | keyof SeriesArguments;

type Arguments<A extends Algorithm> = A extends keyof SeriesArguments
  ? SeriesArguments[A]
  : [nums: Nums, params?: unknown];

/** A solver whose answer has the same type. */
type Like<A extends Algorithm> = A extends CoreAlgorithm
  ? A
  : A extends ReachMistake
    ? "greedy"
    : A extends keyof SeriesSolvers
      ? ReturnType<SeriesSolvers[A]> extends boolean
        ? "greedy"
        : "bfs"
      : "bfs";

export interface ParsedProblem<Item = number> {
  nums: Item[];
  /** Those that the text gives. */
  params: Record<string, number>;
  /** What was skipped or assumed, in sentences for the person who gave the text. */
  notes: string[];
}

/** Reads an array from text as people paste it, or with `problem`, that problem's input. */
export function parse(text: string, options: { problem: 1024 }): ParsedProblem<[number, number]>;
export function parse(text: string, options: { problem: number }): ParsedProblem;
export function parse(text: string): Parsed;
export function parse(
  text: string,
  options?: { problem?: number },
): Parsed | ParsedProblem<unknown> {
  const problem = options?.problem;
  if (problem === undefined) return core.parse(text);
  const { nums, pairs, params, notes } = inWasm(() => parseAs(numbered(problem).format, text));
  return { nums: pairs ?? toArray(nums), params, notes };
}

/** Runs an algorithm to its end. */
export function solve<A extends Algorithm>(
  algorithm: A,
  ...given: Arguments<A>
): Solution<Like<A>> {
  return untyped.solve(algorithm, given[0], given[1]);
}

/** Runs an algorithm, and keeps what it takes to show any step. Call `free` when done with it. */
export function trace<A extends Algorithm>(algorithm: A, ...given: Arguments<A>): Trace<Like<A>> {
  return untyped.trace(algorithm, given[0], given[1]);
}
