/** `Arrays`, and `System.arraycopy`. */
import { type JavaArray, boxedItems, copy, isArray, put, store } from "./arrays.js";
import { comparePlain } from "./boxes.js";
import { ArrayView } from "./lists.js";
import {
  type Applicable,
  areEqual,
  combinedHash,
  fail,
  hashOf,
  present,
  textOf,
} from "./objects.js";
import { type Order, sorted } from "./order.js";
import { run } from "./run.js";
import { Stream } from "./stream.js";

type Given = JavaArray | null;

function ranged(given: Given, from: number, to: number): JavaArray {
  const array = present(given, run.line, "the array");
  if (from > to) fail("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > array.length)
    fail(
      "ArrayIndexOutOfBoundsException",
      `Range [${from}, ${to}) out of bounds for length ${array.length}`,
    );
  return array;
}

function fillRange(given: Given, from: number, to: number, item: unknown): void {
  const array = ranged(given, from, to);
  if (from < to) store(array, from, item, run.line);
  array.fill(item, from, to);
  run.hooks?.events.refresh(array);
}

function sortRange(given: Given, from: number, to: number, order?: Order): void {
  const array = ranged(given, from, to);
  const part = array.slice(from, to);
  const result = ArrayBuffer.isView(part) ? part.sort() : sorted(part, order);
  result.forEach((item, index) => (array[from + index] = item));
  run.hooks?.events.refresh(array);
}

function binarySearch(array: Given, item: number): number {
  let [low, high] = [0, present(array).length - 1];
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const sign = comparePlain(array?.[middle] as number, item);
    if (sign === 0) return middle;
    if (sign < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

const listed = (array: Given, show: (item: unknown) => string): string =>
  array ? `[${boxedItems(array).map(show).join(", ")}]` : "null";
const deepText = (item: unknown): string => (isArray(item) ? listed(item, deepText) : textOf(item));

function* cellsOf(array: JavaArray, from: number, to: number): Iterable<unknown> {
  for (let index = from; index < to; index++) {
    run.hooks?.noteRead(array, index);
    yield array[index];
  }
}

export const Arrays = {
  ...{ fillRange, sortRange, binarySearch, deepToString: deepText },
  asList: (array: Given) => new ArrayView(present(array)),
  fill: (array: Given, item: unknown) => fillRange(array, 0, array?.length ?? 0, item),
  sort: (array: Given, order?: Order) => sortRange(array, 0, array?.length ?? 0, order),
  text: (array: Given) => listed(array, textOf),
  hashCode: (array: Given) => (array ? combinedHash(boxedItems(array).map(hashOf), 1) : 0),
  copyOf(array: Given, length: number): JavaArray {
    if (length < 0) fail("NegativeArraySizeException", String(length));
    return copy(present(array), 0, length);
  },
  copyOfRange(array: Given, from: number, to: number): JavaArray {
    if (from > to) fail("IllegalArgumentException", `${from} > ${to}`);
    return copy(ranged(array, from, from), from, to);
  },
  equals(left: Given, right: Given): boolean {
    if (!left || !right || left.length !== right.length) return left === right;
    const others = boxedItems(right);
    return boxedItems(left).every((item, index) => areEqual(item, others[index]));
  },
  setAll(given: Given, make: Applicable): void {
    const [array, { line }] = [present(given), run];
    for (let index = 0; index < array.length; index++) {
      store(array, index, make.apply(index), line);
      run.hooks?.noteWrite(array, index, array[index]);
    }
  },
  stream(given: Given, from = 0, to = present(given).length): Stream {
    if (from > to) fail("ArrayIndexOutOfBoundsException", `origin(${from}) > fence(${to})`);
    const array = ranged(given, from, to);
    return new Stream(
      cellsOf(array, from, to),
      array.javaName === "int[]" ? "IntStream" : "Stream",
    );
  },
};

export function arraycopy(
  source: unknown,
  from: number,
  target: unknown,
  to: number,
  length: number,
): void {
  const [origin, destination] = [present(source), present(target)];
  const kindOf = (array: JavaArray): string => /^[a-z]+\[\]$/.exec(array.javaName)?.[0] ?? "";
  if (!isArray(origin) || !isArray(destination) || kindOf(origin) !== kindOf(destination))
    return fail("ArrayStoreException", "arraycopy: the types differ");
  if (length < 0) fail("ArrayIndexOutOfBoundsException", `arraycopy: length ${length} is negative`);
  const items = ranged(origin, from, from + length).slice(from, from + length);
  ranged(destination, to, to + length);
  const write = kindOf(origin) ? put : store;
  items.forEach((item, index) => write(destination, to + index, item, run.line));
  run.hooks?.events.refresh(destination);
}
