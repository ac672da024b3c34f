/** One solver's place in the race: its count, its array, and the shape of its work. */
import { type TemplateResult, nothing } from "lit/html.js";
import { labelOf } from "../../catalogue/index.js";
import { grouped } from "../../common/index.js";
import { Canvas, type Layout, pictureOf } from "../../stage/index.js";
import { html } from "../../widgets/index.js";
import { footprint, footprintOf } from "./footprint.js";
import { type RaceRun, type Racer, type Excluded, answerOf, frameAt } from "./run.js";

const GLIDE_MILLISECONDS = 300;

export class Lane {
  readonly #canvas = new Canvas();
  #painted: { racer: Racer; step: number; width: number; time: number } | undefined;

  template(entrant: Racer | Excluded, race: RaceRun, tick: number, layout: Layout): TemplateResult {
    const { name, cost, wrong } = entrant.about;
    const title = html`<p class="name">
      ${wrong ? html`<span class="flawed">Wrong<span class="unit"> solution</span>:</span>` : nothing}
      <b>${name}</b>
      <span class="cost">${cost}</span>
    </p>`;
    const body =
      "refusal" in entrant
        ? html`${title}
            <p class="error" role="alert">${entrant.refusal}</p>`
        : this.#running(entrant, title, race, tick, layout);
    return html`<div class="lane" role="group" aria-label=${labelOf(entrant.about)}>${body}</div>`;
  }

  #running(
    racer: Racer,
    title: TemplateResult,
    race: RaceRun,
    tick: number,
    layout: Layout,
  ): TemplateResult {
    const { totalWork, about } = racer.run;
    const { step, say, scene } = frameAt(racer, tick, layout.cells);
    const [before, time] = [this.#painted, performance.now()];
    if (before?.racer !== racer || before.step !== step || before.width !== layout.width) {
      const gap = time - (before?.time ?? time);
      this.#canvas.show(
        pictureOf(layout, scene),
        gap > GLIDE_MILLISECONDS ? GLIDE_MILLISECONDS : 0,
      );
      this.#painted = { racer, step, width: layout.width, time };
    }
    const { verdict } = scene;
    return html`<div class="title">
        ${title}
        ${verdict ? html`<p class="finished ${verdict.success ? "right" : "wrong"}"><b>${verdict.success ? "✓" : "✕"} ${answerOf(racer)}</b></p>` : nothing}
        <p class="tally">
          <b translate="no">${grouped(Math.min(tick, totalWork))}</b>
          ${`of ${grouped(totalWork)}`}
          <span class="unit">${about.workUnit}</span>
        </p>
      </div>
      <div class="stage" role="img" aria-label=${say}>${this.#canvas.element}</div>
      ${footprint(footprintOf(racer.rows, race, tick, layout), layout.width)}`;
  }
}
