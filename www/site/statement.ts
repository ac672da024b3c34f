import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { html, withCode } from "../widgets/index.js";

/** A problem's rule, its limits, and what those say about its solvers. */
export function statement({ statement: { rule, limits, clue } }: Problem): TemplateResult {
  return html`<dl class="statement">
    <div>
      <dt class="heading">The rule</dt>
      <dd>${withCode(rule)}</dd>
    </div>
    <div>
      <dt class="heading">LeetCode's limits</dt>
      ${limits.map((limit) => html`<dd>${withCode(limit)}</dd>`)}
    </div>
    <div>
      <dt class="heading">What they tell you</dt>
      <dd>${withCode(clue)}</dd>
    </div>
  </dl>`;
}
