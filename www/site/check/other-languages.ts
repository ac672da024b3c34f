/** For code that can't run here: a few arrays for LeetCode's test box. */
import { type Problem, caseOf } from "#generated/glue.js";
import { type TemplateResult, html } from "lit";
import { compactly } from "../array/compact.js";
import { copyButton } from "../copy-button.js";

const LONGEST_SHOWN = 20;

export function otherLanguages({ number, tellingArrays }: Problem): TemplateResult {
  const cases = tellingArrays.map((nums) => ({
    text: `[${nums.join()}]`,
    shown: nums.length > LONGEST_SHOWN ? compactly(nums) : `[${nums.join()}]`,
    answer: String(caseOf(number, Uint32Array.from(nums)).expected),
  }));
  return html`<section class="card others">
    <div class="title">
      <h2>Another language?</h2>
      ${copyButton("Copy the arrays", () => cases.map(({ text }) => text).join("\n"))}
    </div>
    <p>
      Paste these into LeetCode's own test box. Between them they break every wrong solution in our
      tests.
    </p>
    <table>
      <tr>
        <th scope="col">Array</th>
        <th scope="col">Answer</th>
      </tr>
      ${cases.map(
        ({ shown, answer }) =>
          html`<tr>
            <td><code>${shown}</code></td>
            <td><code>${answer}</code></td>
          </tr>`,
      )}
    </table>
  </section>`;
}
