/** Checks JavaScript values before they cross into wasm, where a bad one would silently wrap. */
import * as wasm from "#generated/glue.js";
import { describe, isCount, isList } from "../common/index.js";

export function toCells(algorithm: unknown, nums: unknown): Int32Array {
  if (typeof algorithm !== "string") {
    throw new Error(`The algorithm must be a name such as "bfs", not ${describe(algorithm)}.`);
  }
  if (!isList(nums)) {
    throw new Error(`nums must be an array or a typed array, not ${describe(nums)}.`);
  }
  const { length } = nums;
  wasm.checkSize(algorithm, length);
  if (nums instanceof Int32Array || nums instanceof Uint32Array) {
    const cells = new Int32Array(nums.buffer, nums.byteOffset, length);
    let bits = 0;
    for (let index = 0; index < length; index++) bits |= cells[index] ?? 0;
    if (bits >= 0) return cells;
  }

  const cells = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    const value = nums[index];
    if (!isCount(value) || value >= 2 ** 31) throw wasm.badValue(index, describe(value));
    cells[index] = value;
  }
  return cells;
}

/** The parameters as wasm takes them. */
export function numbersOf(params?: Record<string, number>): Int32Array {
  return Int32Array.from(Object.values(params ?? {}));
}

export function textToParse(text: unknown): string {
  if (typeof text !== "string") throw new Error(`parse needs text, not ${describe(text)}.`);
  // One character too many is enough to be refused, and wasm memory never shrinks.
  return text.slice(0, wasm.maxTextBytes() + 1);
}

export function parseText(text: unknown): wasm.RawParsed {
  return wasm.parse(textToParse(text));
}
