/** The player's words: the step's sentence, and why the solver works. */
import type { Frame } from "#generated/glue.js";
import { type TemplateResult, html } from "lit/html.js";
import { grouped } from "../../common/index.js";
import { withCode } from "../../widgets/index.js";
import type { Run } from "../run.js";

const USUAL_LONGEST = 165;

/**
 * The sentence's box has a fixed height, so that nothing shifts. This gives its lines, and the scale
 * at which a sentence made long by its numbers still fits.
 */
export function sentenceFit(
  width: number,
  characters: number,
): { size: number; lines: number; scale: number } {
  const size = width >= 900 ? 19 : width >= 560 ? 17 : 15;
  const perLine = (width - 32) / (size * 0.53) - 3;
  const lines = Math.ceil(USUAL_LONGEST / perLine - 0.25);
  return { size, lines, scale: Math.min(1, Math.sqrt((lines * perLine) / characters)) };
}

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
