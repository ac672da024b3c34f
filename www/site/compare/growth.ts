/** How work and time grow with n, measured in this browser. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { labelOf } from "../../catalogue/index.js";
import { grouped, nextTask } from "../../common/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { samplesOf } from "../array/samples.js";
import { type Source, chosenParams, generated, withFitting } from "../array/source.js";
import { chart } from "../chart.js";
import { LightElement } from "../light-element.js";
import { type Sample, duration, measure } from "./measure.js";
import { type Series, reading, subjectOf } from "./words.js";

const SIZES = [10, 30, 100, 300, 1000, 2000, 4000, 6000, 8000, 10_000];
const TABULATED = [10, 100, 1000, 10_000];

const and = new Intl.ListFormat("en-GB");

/** The pattern `blocked` stops just short of the end, which saves no work. */
const isEarlyDeadEnd = ({ n, furthest }: Sample): boolean => furthest < n - 2;

function deadEndNote(samples: Sample[]): string {
  const places = samples.map(
    ({ n, furthest }) => `${grouped(n)} cells (at index ${grouped(furthest)})`,
  );
  return `✕ marks the arrays with an early dead end: ${and.format(places)}. A solver that stops there does less work, so its line dips.`;
}

function plotOf(series: Series[], logarithmic: boolean, width: number): TemplateResult {
  const deadEnds = series[0]?.samples.filter(isEarlyDeadEnd) ?? [];
  return html`${chart(series, {
    ...{ sizes: SIZES, logarithmic, width, height: width < 480 ? 260 : 320, unit: "cell" },
    label: "Work against the number of cells. The table has the same figures.",
    crossed: deadEnds.map(({ n }) => n),
  })}
  ${deadEnds.length > 0 ? html`<p class="heading">${deadEndNote(deadEnds)}</p>` : nothing}`;
}

export class Growth extends LightElement {
  @state() private series: Series[] = [];
  @state() private subject = "";
  #plotted = "";
  @state() logarithmic = false;
  @state() private width = 640;
  #measuring: AbortController | undefined;
  readonly #resizes = new ResizeObserver(([entry]) => {
    const width = Math.max(entry?.contentRect.width ?? 0, 240);
    requestAnimationFrame(() => (this.width = width));
  });

  /** A typed array has no other sizes, so the worst pattern stands in for it, with its parameters. */
  plot(problem: Problem, algorithms: string[], source: Source): void {
    const { pattern, seed } = source.recipe ?? { pattern: samplesOf(problem).worst, seed: 1 };
    const fixed = source.recipe ? chosenParams(problem, source) : source.params;
    const key = JSON.stringify([algorithms, pattern, seed, fixed, !source.recipe]);
    if (key === this.#plotted) return;
    this.#plotted = key;
    const ofSize = (n: number): Source =>
      withFitting(problem, generated(problem, { pattern, n, seed }), fixed);
    const name = samplesOf(problem).patterns.find(({ id }) => id === pattern)?.name ?? pattern;
    this.subject = subjectOf(name, !source.recipe, ofSize);
    this.series = algorithms
      .map(solverNamed)
      .map((solver) => ({ name: labelOf(solver), cost: solver.cost, samples: [] }));
    this.#measuring?.abort();
    this.#measuring = new AbortController();
    void this.#measureAll(algorithms, ofSize, this.#measuring.signal);
  }

  async #measureAll(
    algorithms: string[],
    ofSize: (n: number) => Source,
    signal: AbortSignal,
  ): Promise<void> {
    await nextTask();
    // Until the browser has optimised the code, the smallest array would seem the slowest.
    const warmUp = ofSize(30);
    for (const algorithm of algorithms) await measure({ ...warmUp, algorithm }, signal);
    for (const n of SIZES) {
      const given = ofSize(n);
      const measured: Sample[] = [];
      for (const algorithm of algorithms) {
        const sample = await measure({ ...given, algorithm }, signal);
        if (!sample) return;
        measured.push(sample);
      }
      this.series = this.series.map((line, index) => ({
        ...line,
        samples: line.samples.concat(measured[index] ?? []),
      }));
    }
  }

  protected override firstUpdated(): void {
    const plot = this.querySelector(".plot");
    if (plot) this.#resizes.observe(plot);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#measuring?.abort();
    this.#resizes.disconnect();
  }

  #scaleButton(name: string, logarithmic: boolean): TemplateResult {
    const choose = (): unknown => (this.logarithmic = logarithmic);
    return html`<button aria-pressed=${logarithmic === this.logarithmic} @click=${choose}>
      ${name}
    </button>`;
  }

  protected override render(): TemplateResult {
    const series = this.series;
    const cell = (sample?: Sample): TemplateResult =>
      html`<td>
        ${sample ? grouped(sample.work) : "…"}<small
          >${sample ? duration(sample.milliseconds) : "measuring"}</small
        >
      </td>`;
    return html`<section class="card growth">
      <div class="title">
        <h2>How the work grows <small>${this.subject}</small></h2>
        <div class="segments" role="group" aria-label="Scale">
          ${this.#scaleButton("Linear", false)}${this.#scaleButton("Log", true)}
        </div>
      </div>
      <div class="plot">${plotOf(series, this.logarithmic, this.width)}</div>
      <div class="figures">
        <table>
          <caption class="heading">
            Work, and the time that each run took in this browser
          </caption>
          <tr>
            <th scope="col">Cells</th>
            ${series.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${TABULATED.map(
            (size) =>
              html`<tr>
                <th scope="row">${grouped(size)}</th>
                ${series.map(({ samples }) => cell(samples.find(({ n }) => n === size)))}
              </tr>`,
          )}
        </table>
        ${reading(series)}
      </div>
    </section>`;
  }
}

customElements.define("site-growth", Growth);
