/** The card that says why a solver works, and what it has cost so far. */
import type { Frame } from "#generated/glue.js";
import { type TemplateResult, html } from "lit/html.js";
import { grouped } from "../../common/index.js";
import { withCode } from "../../widgets/index.js";
import type { Run } from "../run.js";

export function why({ about, totalWork }: Run, { work, vars }: Frame): TemplateResult {
  return html`<div class="card why">
    <p class="heading">${about.wrong ? "Why it fails" : "Why it works"}</p>
    <p>${withCode(about.why)}</p>
    <dl>
      <div>
        <dt class="heading">Cost</dt>
        <dd>${about.cost}</dd>
      </div>
      <div class="wide">
        <dt class="heading">Work so far</dt>
        <dd><b>${grouped(work)}</b> of ${grouped(totalWork)} ${about.workUnit}</dd>
      </div>
    </dl>
    <p class="vars">
      ${Object.entries(vars).map(([name, value]) => html`<span>${name} <b>${value ?? "–"}</b></span>`)}
    </p>
  </div>`;
}
