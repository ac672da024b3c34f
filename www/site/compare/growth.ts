/** How work and time grow with n, measured in this browser. */
import { type Problem, solve } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { labelOf } from "../../catalogue/index.js";
import { grouped, nextTask } from "../../common/index.js";
import { inOrder, solverNamed } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { samplesOf } from "../array/samples.js";
import { type Source, chosenParams, generated, withFitting } from "../array/source.js";
import { chart } from "../chart.js";
import { LightElement } from "../light-element.js";
import { type Sample, duration, measure } from "./measure.js";
import { type Series, canBeQuadratic, reading, subjectOf } from "./words.js";

const SIZES = [10, 30, 100, 300, 1000, 2000, 4000, 6000, 8000, 10_000];
const TABULATED = [10, 100, 1000, 10_000];
/** For a problem whose input is never large. */
const SMALL_SIZES = [10, 20, 40, 60, 80, 100];

const sizesOf = ({ format }: Problem): number[] =>
  SIZES.every((size) => size <= format.most) ? SIZES : SMALL_SIZES;

interface DeadEnd {
  n: number;
  furthest: number;
}

const and = new Intl.ListFormat("en-GB");

/** The pattern `blocked` stops just short of the end, which saves no work. */
function earlyDeadEnd({ reference }: Problem, n: number, input: Source): DeadEnd[] {
  const { answer, furthest } = solve(reference, inOrder(input));
  return (answer ?? false) === false && furthest < n - 2 ? [{ n, furthest }] : [];
}

function deadEndNote(samples: DeadEnd[]): string {
  const places = samples.map(
    ({ n, furthest }) => `${grouped(n)} cells (at index ${grouped(furthest)})`,
  );
  return `✕ marks the arrays with an early dead end: ${and.format(places)}. A solver that stops there does less work, so its line dips.`;
}

export class Growth extends LightElement {
  @state() private series: Series[] = [];
  @state() private subject = "";
  @state() private deadEnds: DeadEnd[] = [];
  #problem: Problem | undefined;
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
    [this.#plotted, this.#problem, this.deadEnds] = [key, problem, []];
    const ofSize = (n: number): Source =>
      withFitting(problem, generated(problem, { pattern, n, seed }), fixed);
    const name = samplesOf(problem).patterns.find(({ id }) => id === pattern)?.name ?? pattern;
    this.subject = subjectOf(name, !source.recipe, ofSize, sizesOf(problem));
    this.series = algorithms
      .map(solverNamed)
      .map((solver) => ({ name: labelOf(solver), cost: solver.cost, samples: [] }));
    this.#measuring?.abort();
    this.#measuring = new AbortController();
    void this.#measureAll(problem, algorithms, ofSize, this.#measuring.signal);
  }

  async #measureAll(
    problem: Problem,
    algorithms: string[],
    ofSize: (n: number) => Source,
    signal: AbortSignal,
  ): Promise<void> {
    await nextTask();
    // Until the browser has optimised the code, the smallest array would seem the slowest.
    const warmUp = ofSize(30);
    for (const algorithm of algorithms) await measure({ ...warmUp, algorithm }, signal);
    for (const n of sizesOf(problem)) {
      const given = ofSize(n);
      const measured: Sample[] = [];
      for (const algorithm of algorithms) {
        const sample = await measure({ ...given, algorithm }, signal);
        if (!sample) return;
        measured.push(sample);
      }
      this.deadEnds = [...this.deadEnds, ...earlyDeadEnd(problem, n, given)];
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

  #chart(problem: Problem): TemplateResult {
    const [{ logarithmic, width, deadEnds }, { unit }] = [this, problem.format];
    const series = this.series.map((line) => ({
      ...line,
      samples: line.samples.filter(({ isStopped }) => !isStopped),
    }));
    return html`${chart(series, {
      ...{ sizes: sizesOf(problem), logarithmic, width, height: width < 480 ? 260 : 320, unit },
      label: `Work against the number of ${unit}s. The table has the same figures.`,
      crossed: deadEnds.map(({ n }) => n),
    })}
    ${deadEnds.length > 0 ? html`<p class="heading">${deadEndNote(deadEnds)}</p>` : nothing}`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const [series, problem] = [this.series, this.#problem];
    if (!problem) return nothing;
    const { unit } = problem.format;
    const cell = (sample?: Sample): TemplateResult =>
      html`<td>
        ${sample ? grouped(sample.work) : "…"}<small
          >${!sample ? "measuring" : sample.isStopped ? "and stopped" : duration(sample.milliseconds)}</small
        >
      </td>`;
    return html`<section class="card growth">
      <div class="title">
        <h2>How the work grows <small>${this.subject}</small></h2>
        <div class="segments" role="group" aria-label="Scale">
          ${this.#scaleButton("Linear", false)}${this.#scaleButton("Log", true)}
        </div>
      </div>
      <div class="plot">${this.#chart(problem)}</div>
      <div class="figures">
        <table>
          <caption class="heading">
            Work, and the time that each run took in this browser
          </caption>
          <tr>
            <th scope="col">${`${unit.charAt(0).toUpperCase()}${unit.slice(1)}s`}</th>
            ${series.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${TABULATED.filter((size) => size <= problem.format.most).map(
            (size) =>
              html`<tr>
                <th scope="row">${grouped(size)}</th>
                ${series.map(({ samples }) => cell(samples.find(({ n }) => n === size)))}
              </tr>`,
          )}
        </table>
        ${series.some(canBeQuadratic) ? reading(series) : html`<p><b>LeetCode's limits.</b> ${withCode(problem.statement.clue)}</p>`}
      </div>
    </section>`;
  }
}

customElements.define("site-growth", Growth);
