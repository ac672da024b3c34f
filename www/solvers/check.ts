/** From whatever a caller gives to a solver's input. The limits are the crate's. */
import * as wasm from "#generated/glue.js";
import { describe, isList, messageOf, wordsOf } from "../common/index.js";
import type { CheckedInput, InputRequest, NamedInput, Params } from "../player/index.js";
import { parseAs, withNames } from "./input.js";
import { solverNamed } from "./descriptions.js";

/** Any other value would silently change on its way into a typed array. */
const fits = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value;

function flattened(format: wasm.Format, pairs: ArrayLike<unknown>): unknown[] {
  return Array.from(pairs).flatMap((pair, at) => {
    if (isList(pair) && pair.length === 2) return Array.from(pair);
    throw new Error(`${format.array}[${at}] is not a pair. Give a start and an end, as in [0, 2].`);
  });
}

/** The same memory as signed numbers, unless that would change one of them. */
function signedView({ buffer, byteOffset, length }: Uint32Array): Int32Array | undefined {
  const view = new Int32Array(buffer, byteOffset, length);
  let bits = 0;
  for (let index = 0; index < length; index++) bits |= view[index] as number;
  return bits >= 0 ? view : undefined;
}

function cellsOf({ id, format }: wasm.Solver, nums: unknown): Int32Array {
  if (!isList(nums))
    throw new Error(`${format.array} must be an array or a typed array, not ${describe(nums)}.`);
  const hasPairs = format.items === "pairs";
  // Pairs that have been checked before lie one after another.
  const isFlat = nums instanceof Int32Array;
  wasm.checkCount(id, hasPairs && isFlat ? Math.ceil(nums.length / 2) : nums.length);
  if (isFlat) return nums;
  const view = nums instanceof Uint32Array && !hasPairs && signedView(nums);
  if (view) return view;

  const values = hasPairs ? flattened(format, nums) : nums;
  const cells = new Int32Array(values.length);
  for (let index = 0; index < cells.length; index++) {
    const value = values[index];
    if (!fits(value)) throw wasm.badValue(format.id, index, describe(value));
    cells[index] = value;
  }
  return cells;
}

/** As an attribute has them: `minJump=2, maxJump=3`. */
function entriesIn(text: string): [string, unknown][] {
  return wordsOf(text.replace(/[;&]/g, " ").replace(/\s*[=:]\s*/g, "=")).map((pair) => {
    const [, name, value] = /^(\w+)=(.*)$/.exec(pair) ?? [];
    if (name) return [name, /^-?\d+$/.test(value ?? "") ? Number(value) : value];
    throw new Error(`params can't have ${describe(pair)}. Give names and numbers, as in k=2.`);
  });
}

/** In the format's order. Those that were `typed` with the array replace those `given`. */
function paramsOf(format: wasm.Format, given: unknown, typed: Params = {}): number[] {
  if (format.params.length === 0) return [];
  const names = format.params.map(({ name }) => name);
  if (typeof given !== "string" && typeof (given ?? {}) !== "object")
    throw new Error(`params must be an object such as { ${names[0]}: 2 }, not ${describe(given)}.`);
  const entries = typeof given === "string" ? entriesIn(given) : Object.entries(given ?? {});
  const values = new Map<string, unknown>([...entries, ...Object.entries(typed)]);
  const needs = `Problem ${format.id} needs ${names.join(" and ")} in its params`;
  const stray = [...values.keys()].find((name) => !names.includes(name));
  if (stray !== undefined) throw new Error(`${needs}, and has no “${stray.slice(0, 32)}”.`);
  return names.map((name, index) => {
    const value = values.get(name);
    if (fits(value)) return value;
    throw value === undefined
      ? new Error(`${needs}, and ${name} is missing.`)
      : wasm.badParam(format.id, index, describe(value));
  });
}

/**
 * Checks only what would be changed on its way into wasm, and leaves the rest to the solver.
 * Without `readsText`, a string is an array only where the problem's array is a string.
 */
export function convertInput(
  solver: wasm.Solver,
  nums: unknown,
  params: unknown,
  readsText = false,
): wasm.Input<Int32Array> & { notes: string[] } {
  const { format } = solver;
  const isText = typeof nums === "string" && (readsText || format.items === "bits");
  const read = isText ? parseAs(format, nums) : undefined;
  return {
    nums: read?.nums ?? cellsOf(solver, nums),
    params: paramsOf(format, params, read?.params),
    notes: read?.notes ?? [],
  };
}

/** Throws an error that names the cause, if the solver would. */
export function checkInput({ algorithm, nums, params }: InputRequest): CheckedInput {
  const solver = solverNamed(algorithm);
  const input = convertInput(solver, nums, params, true);
  wasm.checkInput(solver.id, input);
  const unused = solver.format.params.length === 0 && Object.keys(params ?? {}).length > 0;
  if (unused) input.notes.push("This problem has no parameters, so params is not used.");
  return { ...withNames(solver.format, input), algorithm: solver.id, notes: input.notes };
}

/** Why a solver can't take this input, if it can't. */
export function refusalOf(algorithm: string, { nums, params }: NamedInput): string | undefined {
  try {
    checkInput({ algorithm, nums, params });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
