/** For code that can't run here: a few arrays for LeetCode's test box. */
import { type Input, type Problem, caseOf, objection } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { html } from "../../widgets/index.js";
import { compactly } from "../array/compact.js";
import { samplesOf } from "../array/samples.js";
import { copyButton } from "../copy-button.js";
import { argumentsOf, inputText } from "./input-text.js";

const LONGEST_SHOWN = 20;

export function otherLanguages(problem: Problem): TemplateResult {
  const { number, judging } = problem;
  const revealing = judging.revealingArrays.map((nums): Input => ({ nums, params: [] }));
  const inputs =
    revealing.length > 0
      ? revealing
      : samplesOf(problem).examples.filter((input) => !objection(number, input));
  // The test box takes each argument on a line of its own.
  const lines = (): string[] =>
    inputs.flatMap((input) => argumentsOf(problem, input).map(([, text]) => text));
  const row = (input: Input): TemplateResult =>
    html`<tr>
      <td>
        <code translate="no"
          >${inputText(problem, input, input.nums.length > LONGEST_SHOWN ? compactly(input.nums) : undefined)}</code
        >
      </td>
      <td><code translate="no">${String(caseOf(number, input).expected ?? -1)}</code></td>
    </tr>`;
  return html`<section class="card others">
    <div class="title">
      <h2>Another language?</h2>
      ${copyButton("Copy the arrays", () => lines().join("\n"))}
    </div>
    <p>
      Paste these into LeetCode's own test box.
      ${revealing.length > 0 ? "Between them they break every wrong solution in our tests." : "They are the examples that Watch has."}
    </p>
    <table>
      <tr>
        <th scope="col">Array</th>
        <th scope="col">Answer</th>
      </tr>
      ${inputs.map(row)}
    </table>
  </section>`;
}
