/** The dialog's pictures and slides. The code that makes them is loaded when first asked for. */
import type { Run } from "#engine/glue.js";
import { type TemplateResult, html } from "lit";
import type { Reel } from "../../player/loader.js";
import type { Playback } from "../../player/playback.js";
import { clamp } from "../../player/util.js";
import { numberField } from "../../player/view/number-field.js";
import type { Job } from "./export/film.js";
import type { Saver } from "./saver.js";
import { selectSteps } from "./steps.js";

const MAKERS = {
  svg: async (job: Job) => (await import("./export/still.js")).svgFile(job),
  png: async (job: Job) => (await import("./export/still.js")).pngFile(job),
  gif: async (job: Job) => (await import("./export/gif.js")).gifFile(job),
  pptx: async (job: Job) => (await import("./export/deck.js")).deckFile(job),
};

/** The exports of one run. */
export class Exports {
  readonly run: Run;
  #from = 0;
  #to: number;
  readonly #reel: Reel;
  readonly #saver: Saver;
  readonly #redraw: () => void;

  constructor(run: Run, reel: Reel, saver: Saver, redraw: () => void) {
    [this.run, this.#reel, this.#saver, this.#redraw] = [run, reel, saver, redraw];
    this.#to = reel.length - 1;
  }

  #button(label: string, format: keyof typeof MAKERS, steps: number[], pan?: number): unknown {
    const [run, reel] = [this.run, this.#reel];
    const name = `jump-game-${reel.solver.id}${steps.length === 1 ? `-step-${steps.join()}` : ""}`;
    const save = (): Promise<void> =>
      this.#saver.save(`${name}.${format}`, (report) =>
        MAKERS[format]({ run, reel, steps, pan, report }),
      );
    return html`<button aria-disabled=${this.#saver.busy} @click=${save}>${label}</button>`;
  }

  template({ step, lastStep, viewport: { pan } }: Playback): TemplateResult {
    const [from, to] = [this.#from, this.#to];
    const { steps, description } = selectSteps(
      this.run,
      this.#reel.solver.chapterUnit,
      Math.min(from, to),
      Math.max(from, to),
    );
    const setRange = (first: number, last: number): void => {
      [this.#from, this.#to] = [clamp(first, 0, lastStep), clamp(last, 0, lastStep)];
      this.#redraw();
    };
    return html`<section>
        <h3>This frame</h3>
        <div class="actions">
          ${this.#button("Save SVG", "svg", [step], pan)}
          ${this.#button("Save PNG", "png", [step], pan)}
        </div>
      </section>
      <section>
        <h3>The run</h3>
        <div class="actions">
          ${this.#button("Save GIF", "gif", steps)}
          ${this.#button("Save slides (.pptx)", "pptx", steps)}
          <label
            >From step
            ${numberField("From step", from, lastStep, (first) => setRange(first, to))}</label
          >
          <label>to ${numberField("To step", to, lastStep, (last) => setRange(from, last))}</label>
        </div>
        <p class="heading" aria-live="polite">${description}</p>
      </section>`;
  }
}
