/** An input with its parameters, as one line that a person could type and the parser can read. */
import type { Format } from "#generated/glue.js";
import type { NamedInput } from "../../player/index.js";
import { briefly } from "./compact.js";

/** In the fewest characters that can't run into another array. */
export function arrayText({ items }: Format, { nums, pairs }: NamedInput): string {
  if (pairs) return JSON.stringify(pairs);
  if (nums.length === 1) return `[${nums.join()}]`;
  return items === "bits" ? nums.join("") : briefly(nums);
}

/** `array` is the text of its array. */
export function withParamsText(array: string, { params }: NamedInput, space = " "): string {
  const named = Object.entries(params).map((entry) => entry.join(`${space}=${space}`));
  return [array, ...named].join(`,${space}`);
}

export const typedText = (format: Format, input: NamedInput, space = " "): string =>
  withParamsText(arrayText(format, input), input, space);
