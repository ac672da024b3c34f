export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

const NUMBERS = new Intl.NumberFormat("en-US");

/** `1000000` as `1,000,000`. */
export function grouped(count: number): string {
  return NUMBERS.format(count);
}

/** Several times faster than `Array.from`, which goes through an iterator. */
export function toArray(cells: Int32Array | Uint32Array): number[] {
  const array = new Array<number>(cells.length);
  for (let index = 0; index < cells.length; index++) array[index] = cells[index] ?? 0;
  return array;
}

/** The numbers, two at a time. */
export function pairsOf(nums: number[]): number[][] {
  return Array.from({ length: nums.length / 2 }, (_, at) => nums.slice(2 * at, 2 * at + 2));
}
