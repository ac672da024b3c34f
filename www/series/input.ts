/** From text, lists and objects to a problem's input. The limits are the crate's. */
import * as wasm from "#generated/glue.js";
import { describe, isList, messageOf, pairsOf, toArray, wordsOf } from "../common/index.js";
import type { CheckedInput, Given, Input } from "../player/index.js";
import { numbersOf, parseText, solvers, textToParse } from "../solvers/index.js";
import { isForward, problemOf } from "./problems.js";

export type Params = Record<string, number>;

export interface Posed extends Given {
  params: Params;
}

const fits = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value;

export function posed({ format }: wasm.Problem, nums: Int32Array, params: Params): Posed {
  if (format.items !== "pairs") return { nums, params };
  return { nums, params, pairs: pairsOf(toArray(nums)) };
}

/** From the form in which the crate has it, and back. */
export function posedOf(
  problem: wasm.Problem,
  { nums, params }: { nums: ArrayLike<number>; params: ArrayLike<number> },
): Posed {
  const named = problem.format.params.map(({ name }, at): [string, number] => [
    name,
    params[at] ?? 0,
  ]);
  return posed(
    problem,
    nums instanceof Int32Array ? nums : Int32Array.from(nums),
    Object.fromEntries(named),
  );
}

export function inputOf({ nums, params }: Given): { nums: number[]; params: number[] } {
  return { nums: toArray(nums), params: Object.values(params ?? {}) };
}

/** `params` has only those that the text gives. */
export function parseFor(problem: wasm.Problem, text: unknown): Posed & { notes: string[] } {
  if (isForward(problem)) return { ...parseText(text), params: {} };
  const { nums, params, notes } = wasm.parsePosed(problem.number, textToParse(text));
  const named = problem.format.params.flatMap(({ name }, at): [string, number][] => {
    const value = params[at];
    return typeof value === "number" ? [[name, value]] : [];
  });
  return { ...posed(problem, nums, Object.fromEntries(named)), notes };
}

function cellsOf({ number, format }: wasm.Problem, nums: unknown): Int32Array {
  if (!isList(nums))
    throw new Error(`nums must be an array or a typed array, not ${describe(nums)}.`);
  // Pairs that have been checked before lie one after another.
  const hasPairs = format.items === "pairs" && !(nums instanceof Int32Array);
  if (format.items !== "pairs" || hasPairs) wasm.checkCount(number, nums.length);
  const flatten = (pair: unknown, at: number): unknown[] => {
    if (isList(pair) && pair.length === 2) return Array.from(pair);
    throw new Error(`${format.array}[${at}] is not a pair. Give a start and an end, as in [0, 2].`);
  };
  return Int32Array.from(hasPairs ? Array.from(nums).flatMap(flatten) : nums, (value, index) => {
    if (fits(value)) return value;
    throw wasm.badItem(number, index, describe(value));
  });
}

/** As an attribute has them: `minJump=2, maxJump=3`. */
function entriesIn(text: string): [string, unknown][] {
  return wordsOf(text.replace(/[;&]/g, " ").replace(/\s*[=:]\s*/g, "=")).map((pair) => {
    const [, name, value] = /^(\w+)=(.*)$/.exec(pair) ?? [];
    if (name) return [name, /^-?\d+$/.test(value ?? "") ? Number(value) : value];
    throw new Error(`params can't have ${describe(pair)}. Give names and numbers, as in k=2.`);
  });
}

function paramsOf({ number, format }: wasm.Problem, given: unknown, typed: Params): Params {
  const names = format.params.map(({ name }) => name);
  if (names.length === 0) return {};
  if (typeof given !== "string" && typeof (given ?? {}) !== "object")
    throw new Error(`params must be an object such as { ${names[0]}: 2 }, not ${describe(given)}.`);
  const entries = typeof given === "string" ? entriesIn(given) : Object.entries(given ?? {});
  const values = new Map([...entries, ...Object.entries(typed)]);
  const needs = `Problem ${number} needs ${names.join(" and ")} in its params`;
  const stray = [...values.keys()].find((name) => !names.includes(name));
  if (stray !== undefined) throw new Error(`${needs}, and has no “${stray.slice(0, 32)}”.`);
  const entryOf = (name: string, index: number): [string, number] => {
    const value: unknown = values.get(name);
    if (fits(value)) return [name, value];
    throw value === undefined
      ? new Error(`${needs}, and ${name} is missing.`)
      : wasm.badParam(number, index, describe(value));
  };
  return Object.fromEntries(names.map(entryOf));
}

/** Throws an error that names the cause. Parameters in the array's own text come first. */
export function checkInput(input: Input): CheckedInput {
  const { algorithm } = input;
  const problem = typeof algorithm === "string" ? problemOf(algorithm) : undefined;
  if (!problem || isForward(problem)) return solvers.check(input);
  const read = typeof input.nums === "string" ? parseFor(problem, input.nums) : undefined;
  const nums = read?.nums ?? cellsOf(problem, input.nums);
  const params = paramsOf(problem, input.params, read?.params ?? {});
  wasm.checkFormat(problem.number, nums, numbersOf(params));
  wasm.checkInput(algorithm as string, nums, numbersOf(params));
  return {
    ...posed(problem, nums, params),
    algorithm: algorithm as string,
    notes: read?.notes ?? [],
  };
}

/** Why a solver can't take this input, if it can't. */
export function refusalOf(algorithm: string, { nums, params }: Given): string | undefined {
  try {
    checkInput({ algorithm, nums, params });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
