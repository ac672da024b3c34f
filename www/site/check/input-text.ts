/** A problem's input, as its examples write it. */
import type { Input, Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { grouped } from "../../common/index.js";
import { shaped } from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import { compactly } from "../array/compact.js";
import { copyButton } from "../copy-button.js";

const [MOST_NUMBERS_IN_FULL, LONGEST_TEXT] = [40, 160];

function arrayText({ format }: Problem, { nums }: Input): string {
  return JSON.stringify(shaped(nums, format.items));
}

/** Each argument's name and text, in the judge's order. */
export function argumentsOf(
  problem: Problem,
  input: Input,
  array = arrayText(problem, input),
): [string, string][] {
  const { lastIndex, params } = problem.format;
  const before: [string, string][] = lastIndex ? [[lastIndex, `${input.nums.length - 1}`]] : [];
  const after = params.map(({ name }, at): [string, string] => [name, `${input.params[at]}`]);
  return [...before, [problem.format.array, array], ...after];
}

/** An array that is the only argument needs no name. */
export function inputText(problem: Problem, input: Input, array?: string): string {
  const all = argumentsOf(problem, input, array);
  return all.map(([name, text]) => (all.length > 1 ? `${name} = ${text}` : text)).join(", ");
}

export function inputTemplate(problem: Problem, input: Input): TemplateResult {
  const whole = inputText(problem, input);
  if (input.nums.length <= MOST_NUMBERS_IN_FULL)
    return html`<code translate="no" class="array">${whole}</code>`;
  const { items, unit } = problem.format;
  const [full, count] = [
    arrayText(problem, input),
    input.nums.length / (items === "pairs" ? 2 : 1),
  ];
  const brief = items === "numbers" ? compactly(input.nums) : full;
  const cut =
    items === "numbers" ? `[${input.nums.slice(0, 12).join()},…]` : `${full.slice(0, 30)}…`;
  return html`<code translate="no" class="array"
      >${inputText(problem, input, brief.length <= LONGEST_TEXT ? brief : cut)}</code
    >
    (${grouped(count)} ${unit}s) ${copyButton("Copy it", () => whole)}`;
}
