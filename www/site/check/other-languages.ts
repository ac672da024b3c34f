/** For languages that can't run here: arrays that break the known mistakes, for LeetCode's test box. */
import { type Problem, counterexample, solve } from "#generated/glue.js";
import { type TemplateResult, html } from "lit";
import { copyButton } from "../copy-button.js";

export function otherLanguages(problem: Problem): TemplateResult {
  const cases = problem.mistakes.map(({ solver, right }) => {
    const nums = counterexample(solver.id);
    return {
      text: `[${nums.join()}]`,
      answer: String(solve(right, nums).answer),
      name: solver.name,
    };
  });
  return html`<section class="card others">
    <div class="title">
      <h2>Another language?</h2>
      ${copyButton("Copy the arrays", () => cases.map(({ text }) => text).join("\n"))}
    </div>
    <p>Paste these into LeetCode's own test box. Each breaks a known mistake.</p>
    <table>
      <tr>
        <th scope="col">Array</th>
        <th scope="col">Answer</th>
        <th scope="col">Catches</th>
      </tr>
      ${cases.map(
        ({ text, answer, name }) =>
          html`<tr>
            <td><code>${text}</code></td>
            <td><code>${answer}</code></td>
            <td>${name}</td>
          </tr>`,
      )}
    </table>
  </section>`;
}
