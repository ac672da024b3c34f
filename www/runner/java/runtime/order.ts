/** Comparing and sorting. */
import { comparePlain } from "./boxes.js";
import { type Applicable, JavaObject, cast, instanceOf, present } from "./objects.js";

/** Where there is none, the order is the natural one. */
export type Order = Applicable<number> | null | undefined;

/** Below this length, Java sorts by insertion. */
const SHORTEST_MERGED = 32;

function compareTexts(left: string, right: string): number {
  for (let index = 0; index < Math.min(left.length, right.length); index++)
    if (left[index] !== right[index]) return left.charCodeAt(index) - right.charCodeAt(index);
  return left.length - right.length;
}

export function compare(left: unknown, right: unknown, order?: Order): number {
  if (order) return order.apply(left, right);
  if (typeof left === "string") return compareTexts(left, cast(present(right), "String") as string);
  if (typeof left !== "object") return comparePlain(left as number, right as number);
  const comparable = cast(present(left), "Comparable") as { compareTo(other: unknown): number };
  return comparable.compareTo(right);
}

/** Short lists take Java's own steps, so that a comparator that overflows does the same harm. */
export function sorted<T>(items: T[], order: Order): T[] {
  if (items.length >= SHORTEST_MERGED) return items.toSorted((a, b) => compare(a, b, order));
  if (items.length < 2) return [...items];
  const falls = (index: number): boolean => compare(items[index], items[index - 1], order) < 0;
  const isFalling = falls(1);
  let runLength = 2;
  while (runLength < items.length && falls(runLength) === isFalling) runLength++;
  const result = items.slice(0, runLength);
  if (isFalling) result.reverse();
  for (const item of items.slice(runLength)) {
    let [low, high] = [0, result.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(item, result[middle], order) < 0) high = middle;
      else low = middle + 1;
    }
    result.splice(low, 0, item);
  }
  return result;
}

/** The first of the greatest, or with a `sign` of -1 of the least. */
export function extreme<T>(items: Iterable<T>, sign: 1 | -1, order: Order): T | undefined {
  let best: T | undefined;
  for (const item of items)
    if (best === undefined || sign * compare(item, best, order) > 0) best = item;
  return best;
}

const comparatorOf = (apply: (left: unknown, right: unknown) => number): Applicable<number> =>
  instanceOf("Comparator", { apply }, Comparator);

export class Comparator extends JavaObject {
  static naturalOrder = (): Applicable<number> => comparatorOf((a, b) => compare(a, b));
  static reverseOrder = (order?: Order): Applicable<number> =>
    comparatorOf((a, b) => compare(b, a, order));
  static comparing = (key: Applicable): Applicable<number> =>
    comparatorOf((a, b) => compare(key.apply(a), key.apply(b)));

  reversed(this: Applicable<number>): Applicable<number> {
    return Comparator.reverseOrder(this);
  }

  thenComparing(this: Applicable<number>, next: Applicable<number>): Applicable<number> {
    return comparatorOf((a, b) => this.apply(a, b) || next.apply(a, b));
  }

  thenByKey(this: Applicable<number> & Comparator, key: Applicable): Applicable<number> {
    return this.thenComparing(Comparator.comparing(key));
  }
}
