import { grouped } from "../common/index.js";

/** More cells than this would make a field slow, and nobody edits them as text. */
export const MOST_CELLS_AS_TEXT = 500;

export function textOf({ nums, pairs }: { nums: Int32Array; pairs?: number[][] }): string {
  if (pairs) return JSON.stringify(pairs);
  if (nums.length <= MOST_CELLS_AS_TEXT) return nums.join(", ");
  return `${grouped(nums.length)} cells: ${nums.subarray(0, 8).join(", ")}, …`;
}
