/** Arrays of numbers are typed arrays. Every array knows the name of its type. */
import type { Primitive } from "../numbers.js";
import { unnumbered } from "../script.js";
import { box } from "./boxes.js";
import { classOf, fail, isA, present } from "./objects.js";

/** Typed arrays have all of this that is used. */
export type JavaArray = unknown[] & { javaName: string };

/** A gigabyte of `int`, which is more than a judge gives. A tab that asks for it may be killed. */
const MOST_CELLS = 2 ** 28;

const TYPED = new Map(
  Object.entries({
    "byte[]": Int8Array,
    "short[]": Int16Array,
    "char[]": Uint16Array,
    "int[]": Int32Array,
    "long[]": BigInt64Array,
    "float[]": Float32Array,
    "double[]": Float64Array,
  }),
);
for (const [javaName, Typed] of TYPED) Object.assign(Typed.prototype, { javaName });

export const isArray = (value: unknown): value is JavaArray =>
  Array.isArray(value) || ArrayBuffer.isView(value);

export function blank(javaName: string, length: number): JavaArray {
  const Typed = TYPED.get(javaName);
  if (Typed) return new Typed(length) as unknown as JavaArray;
  const items = new Array<unknown>(length).fill(javaName === "boolean[]" ? false : null);
  return Object.assign(items, { javaName });
}

export function arrayOf(javaName: string, items: unknown[]): JavaArray {
  const array = blank(javaName, items.length);
  for (let index = 0; index < items.length; index++) array[index] = items[index];
  return array;
}

export function newArray(javaName: string, lengths: number[], line: number): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) fail("NegativeArraySizeException", String(negative), line);
  const cells = lengths.reduce((product, length) => product * length);
  if (cells > MOST_CELLS) fail("OutOfMemoryError", `an array of ${cells} cells`, line);
  const make = (name: string, depth: number): JavaArray => {
    const array = blank(name, lengths[depth] as number);
    for (let index = 0; depth + 1 < lengths.length && index < array.length; index++)
      array[index] = make(name.slice(0, -2), depth + 1);
    return array;
  };
  return make(javaName, 0);
}

export const outOfBounds = (index: number, length: number): string =>
  `Index ${index} out of bounds for length ${length}`;

function miss(array: JavaArray | null, index: number, line: number): never {
  const { length } = present(array, line, "the array");
  return fail("ArrayIndexOutOfBoundsException", outOfBounds(index, length), line);
}

export const get = (array: JavaArray | null, index: number, line: number): unknown =>
  array !== null && index >= 0 && index < array.length ? array[index] : miss(array, index, line);

export const put = (
  array: JavaArray | null,
  index: number,
  item: unknown,
  line: number,
): unknown =>
  array !== null && index >= 0 && index < array.length
    ? (array[index] = item)
    : miss(array, index, line);

/** For an array of references, which may be of a narrower class than its variable says. */
export function store(
  array: JavaArray | null,
  index: number,
  item: unknown,
  line: number,
): unknown {
  get(array, index, line);
  if (Array.isArray(array) && array.javaName !== "boolean[]" && item !== null) {
    if (!isA(item, array.javaName.slice(0, -2)))
      fail("ArrayStoreException", unnumbered(classOf(item)), line);
  }
  return put(array, index, item, line);
}

/** Cells beyond the end have their defaults. */
export function copy(array: JavaArray, from = 0, to = array.length): JavaArray {
  const copied = blank(array.javaName, to - from);
  for (let index = from; index < Math.min(to, array.length); index++)
    copied[index - from] = array[index];
  return copied;
}

export function boxedItems(array: JavaArray): unknown[] {
  if (Array.isArray(array) && array.javaName !== "boolean[]") return array;
  const type = array.javaName.slice(0, -2) as Primitive;
  return Array.from(array, (item) => box(item as number, type));
}
