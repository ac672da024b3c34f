/** The words beside the listing: why a solver works, and what it costs. */
import type { Tint } from "#generated/glue.js";
import type { TemplateResult } from "lit/html.js";
import { grouped } from "../../common/index.js";
import { html, withCode } from "../../widgets/index.js";
import type { Names } from "../names.js";
import type { FrameRun } from "../run.js";

export function why({ about, totalWork }: FrameRun, names: Names, tints: Tint[]): TemplateResult {
  return html`<div class="why">
    <p class="heading">${about.wrong ? "Why it fails" : "Why it works"}</p>
    <p>${withCode(names.prose(about.why), tints)}</p>
    <p class="heading">
      ${about.cost}<br />${`Whole run, ${about.workUnit}: ${grouped(totalWork)}`}
    </p>
  </div>`;
}
