/** The dialog's pictures and slides. The code that makes them is loaded when first asked for. */
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { clamp } from "../../common/index.js";
import { html, numberField } from "../../widgets/index.js";
import { checkbox } from "../checkbox.js";
import type { Exported } from "../description.js";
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
  readonly run: Exported["run"];
  readonly #range: State<[from: number, to: number]>;
  readonly #showsCode: State<boolean>;
  readonly #isByChapter: State<boolean>;
  readonly #saver: Saver;

  constructor(host: ReactiveControllerHost, run: Exported["run"], saver: Saver) {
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
    const name = `jump-game-${"about" in run ? run.about.id : "race"}${steps.length === 1 ? `-step-${steps.join()}` : ""}`;
    const save = (): Promise<void> =>
      this.#saver.save(`${name}.${format}`, (report) =>
        MAKERS[format]({ run, steps, report, ...rest }),
      );
    return html`<button aria-disabled=${this.#saver.busy} @click=${save}>${label}</button>`;
  }

  template({ run, step: wanted = 0, pan, code: language = "python" }: Exported): TemplateResult {
    const lastStep = run.length - 1;
    const step = Math.min(wanted, lastStep);
    const [from, to] = this.#range.value;
    const range = [Math.min(from, to), Math.max(from, to)] as const;
    const { steps, description } = selectSteps(run, ...range);
    const chapters =
      "frame" in run && this.#isByChapter.value ? selectChapters(run, ...range) : undefined;
    const code = this.#showsCode.value ? language : undefined;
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
          ${"frame" in run ? [checkbox("With the code", this.#showsCode), checkbox(`One slide to a ${run.chapterUnit}`, this.#isByChapter)] : nothing}
        </div>
        <p class="heading" aria-live="polite">${chapters?.description ?? description}</p>
      </section>`;
  }
}
