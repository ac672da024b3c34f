/** The dialog's pictures and slides. The code that makes them is loaded when first asked for. */
import type { ReactiveControllerHost, TemplateResult } from "lit";
import type { JumpGameElement } from "../../api/element.js";
import { clamp } from "../../common/index.js";
import type { FrameRun } from "../../player/index.js";
import { html, numberField } from "../../widgets/index.js";
import { checkbox } from "../checkbox.js";
import { State } from "../reactive.js";
import type { ExportJob } from "./export/frame-renderer.js";
import type { Saver } from "./saver.js";
import { selectChapters, selectSteps } from "./steps.js";

const MAKERS = {
  svg: async (job: ExportJob) => (await import("./export/still.js")).svgFile(job),
  png: async (job: ExportJob) => (await import("./export/still.js")).pngFile(job),
  gif: async (job: ExportJob) => (await import("./export/gif.js")).gifFile(job),
  pptx: async (job: ExportJob) => (await import("./export/deck.js")).deckFile(job),
};

/** The exports of one run. */
export class Exports {
  readonly run: FrameRun;
  readonly #range: State<[from: number, to: number]>;
  readonly #showsCode: State<boolean>;
  readonly #isByChapter: State<boolean>;
  readonly #saver: Saver;

  constructor(host: ReactiveControllerHost, run: FrameRun, saver: Saver) {
    [this.run, this.#saver] = [run, saver];
    this.#range = new State(host, [0, run.length - 1]);
    [this.#showsCode, this.#isByChapter] = [new State(host, false), new State(host, false)];
  }

  #button(
    label: string,
    format: keyof typeof MAKERS,
    steps: number[],
    rest: Pick<ExportJob, "pan" | "code"> = {},
  ): unknown {
    const { run } = this;
    const name = `jump-game-${run.about.id}${steps.length === 1 ? `-step-${steps.join()}` : ""}`;
    const save = (): Promise<void> =>
      this.#saver.save(`${name}.${format}`, (report) =>
        MAKERS[format]({ run, steps, report, ...rest }),
      );
    return html`<button aria-disabled=${this.#saver.busy} @click=${save}>${label}</button>`;
  }

  template(shown: JumpGameElement): TemplateResult {
    const [step, pan, lastStep] = [shown.step, shown.pan ?? undefined, this.run.length - 1];
    const [from, to] = this.#range.value;
    const range = [Math.min(from, to), Math.max(from, to)] as const;
    const { steps, description } = selectSteps(this.run, ...range);
    const chapters = this.#isByChapter.value ? selectChapters(this.run, ...range) : undefined;
    const code = this.#showsCode.value ? (shown.code ?? "python") : undefined;
    const setRange = (first: number, last: number): void => {
      this.#range.value = [clamp(first, 0, lastStep), clamp(last, 0, lastStep)];
    };
    return html`<section>
        <h3>This frame</h3>
        <div class="actions">
          ${this.#button("Save SVG", "svg", [step], { pan })}
          ${this.#button("Save PNG", "png", [step], { pan })}
        </div>
      </section>
      <section>
        <h3>The run</h3>
        <div class="actions">
          ${this.#button("Save GIF", "gif", steps)}
          <label
            >From step
            ${numberField("From step", from, lastStep, (first) => setRange(first, to))}</label
          >
          <label>to ${numberField("To step", to, lastStep, (last) => setRange(from, last))}</label>
        </div>
        <div class="actions">
          ${this.#button("Save slides (.pptx)", "pptx", chapters?.steps ?? steps, { code })}
          ${checkbox("With the code", this.#showsCode)}
          ${checkbox(`One slide to a ${this.run.about.chapterUnit}`, this.#isByChapter)}
        </div>
        <p class="heading" aria-live="polite">${chapters?.description ?? description}</p>
      </section>`;
  }
}
