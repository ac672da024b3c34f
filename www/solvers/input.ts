/** Checks JavaScript values before they cross into wasm, where a bad one would silently wrap. */
import * as wasm from "#generated/glue.js";
import { describe, isCount, isList, messageOf } from "../common/index.js";

function hasNegative(nums: Int32Array): boolean {
  let bits = 0;
  for (let index = 0; index < nums.length; index++) bits |= nums[index] ?? 0;
  return bits < 0;
}

export function toCells(algorithm: unknown, nums: unknown): Uint32Array {
  if (typeof algorithm !== "string") {
    throw new Error(`The algorithm must be a name such as "bfs", not ${describe(algorithm)}.`);
  }
  if (!isList(nums)) {
    throw new Error(`nums must be an array or a typed array, not ${describe(nums)}.`);
  }
  wasm.checkSize(algorithm, nums.length);
  if (nums instanceof Uint32Array) return nums;
  if (nums instanceof Int32Array && !hasNegative(nums)) {
    return new Uint32Array(nums.buffer, nums.byteOffset, nums.length);
  }

  const { length } = nums;
  const cells = new Uint32Array(length);
  for (let index = 0; index < length; index++) {
    const value = nums[index];
    if (!isCount(value)) throw wasm.badValue(index, describe(value));
    cells[index] = value;
  }
  return cells;
}

export function parseText(text: unknown): wasm.RawParsed {
  if (typeof text !== "string") throw new Error(`parse needs text, not ${describe(text)}.`);
  // One character too many is enough to be refused, and wasm memory never shrinks.
  return wasm.parse(text.slice(0, wasm.maxTextBytes() + 1));
}

/** Why a solver can't take an array of this size, if it can't. */
export function sizeRefusal(algorithm: string, size: number): string | undefined {
  try {
    wasm.checkSize(algorithm, size);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
