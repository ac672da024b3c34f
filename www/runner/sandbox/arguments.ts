/** From a problem's input to the arguments that a judge would give. */
import type { Items } from "#generated/glue.js";
import { pairsOf } from "../../common/index.js";
import type { Argument } from "./protocol.js";

/** What a driver's code calls each thing. `params` is a list. */
export interface Names {
  nums: string;
  length: string;
  params: string;
  widths?: string;
}

/** The expression for an argument, in any language that is written like C. */
export function codeOf(argument: Argument, names: Names): string {
  if (typeof argument === "number") return `${names.params}[${argument}]`;
  return argument === "last" ? `${names.length} - 1` : (names[argument] ?? "");
}

/** A new copy of the array, in the form that the problem has it. */
export function shaped(nums: number[], items: Items): number[] | number[][] | string {
  if (items === "pairs") return pairsOf(nums);
  return items === "bits" ? nums.join("") : nums.slice();
}

/** What a traced run counts as its cells. Pairs and strings are shown as any other value is. */
export function cellsAmong(array: unknown, items: Items): object {
  return items === "numbers" ? (array as object) : {};
}
