/** `#view=worksheet`: trace tables to fill in on paper, and their key, on the teacher's arrays or a seed's. */
import { type Problem, type Task, worksheetTask } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf } from "../../catalogue/index.js";
import { type Language, type Line, languageSelect, sourceOf } from "../../player/index.js";
import { listingOf, solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { SetField } from "../array/set-field.js";
import { randomSeed } from "../array/source.js";
import type { Description } from "../description.js";
import type { Link } from "../link.js";
import { solverButtons } from "../problem-controls.js";
import { readLanguage, readSolvers } from "../problem-links.js";
import { exercised, solverIds } from "../problem-lists.js";
import { View } from "../view.js";

const DEFAULT_SOLVERS = ["greedy", "dp", "bfs"];
const MOST_ARRAYS = 200;
/** How many digits fit across the table. */
const ROW_CHARACTERS = 36;

function answerText(answer: boolean | number | null): string {
  return answer === null ? "unreachable" : String(answer);
}

/** The function's body, without its indentation. */
function bodyOf(lines: Line[]): string {
  const rest = lines.slice(lines.findIndex((line) => sourceOf([line]).includes("nums")) + 1);
  const depth = rest[0]?.indent.length ?? 0;
  const body = rest.filter(({ indent }) => indent.length >= depth);
  return sourceOf(body.map((line) => ({ ...line, indent: line.indent.slice(depth) })));
}

/** The cells of each table, where one would be too wide for the page. */
function tablesOf({ nums, rows }: Task): number[][] {
  const widest = Math.max(
    2,
    ...[...nums, ...rows.flatMap(([, values]) => values)].map((value) => `${value}`.length),
  );
  const count = Math.ceil(nums.length / Math.floor(ROW_CHARACTERS / (widest + 1)));
  const across = Math.ceil(nums.length / count);
  return Array.from({ length: count }, (_, table) =>
    [...nums.keys()].slice(table * across, (table + 1) * across),
  );
}

function section(task: Task, number: number, language: Language, isKey: boolean): TemplateResult {
  const { algorithm, nums, instruction, rows, answer, path } = task;
  const problem = problemOf(algorithm);
  const row = (
    cells: number[],
    [title, values]: [string, (string | number)[]],
    given: boolean,
  ): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td class=${given ? "" : "answer"}>${given || isKey ? values[cell] : nothing}</td>`)}
    </tr>`;
  const table = (cells: number[]): TemplateResult =>
    html`<table translate="no">
      <tr>
        <th scope="row">i</th>
        ${cells.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
      ${row(cells, ["nums", nums], true)} ${rows.map((values) => row(cells, values, false))}
    </table>`;
  const blank = (text: string): TemplateResult =>
    html`<span class="blank answer">${isKey ? text : nothing}</span>`;
  return html`<section>
    <h2>${number}. ${solverNamed(algorithm).name} <small>LeetCode ${problem.number}</small></h2>
    <pre translate="no" tabindex="0"><code>${bodyOf(listingOf(algorithm, language))}</code></pre>
    <div>
      <p>${instruction}</p>
      ${tablesOf(task).map(table)}
      <p>${problem.question} ${blank(answerText(answer))}</p>
      <p>
        ${typeof answer === "boolean" ? "A path" : "A shortest path"}, if there is one:
        ${blank(path?.join(" → ") ?? "none")}
      </p>
    </div>
  </section>`;
}

export class WorksheetView extends View {
  readonly problem: Problem;
  @state() private seed: number;
  @state() private isKey: boolean;
  @state() private algorithms: string[];
  @state() private language: Language;
  readonly #own: SetField;

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    this.seed = link.count("seed", randomSeed());
    this.isKey = link.choice("sheet", ["questions", "key"], "questions") === "key";
    this.algorithms = readSolvers(link, exercised(), DEFAULT_SOLVERS, [1, Infinity, "one or more"]);
    this.language = readLanguage(link);
    this.#own = new SetField(link, "worksheet", () => this.requestUpdate(), {
      mostArrays: MOST_ARRAYS,
      check: (nums) => worksheetTask("greedy", 0, { nums, params: [] }),
    });
    // The seed may have been drawn just now, and the address must name it.
    this.rewriteAddress();
  }

  describe(): Description {
    const algorithms = this.algorithms.join();
    const described = this.#own.describe(
      { view: "worksheet", problem: this.problem.number },
      this.seed,
      {
        sheet: this.isKey ? "key" : "questions",
        algorithms: algorithms === DEFAULT_SOLVERS.join() ? undefined : algorithms,
        code: this.language === "python" ? undefined : this.language,
      },
    );
    const key =
      this.isKey && "This is the answer key. For the questions alone, choose Questions first.";
    return { ...described, caveats: [...(described.caveats ?? []), key] };
  }

  /** The last one stays, since a worksheet needs one. */
  #toggle(id: string): void {
    const chosen = solverIds(exercised()).filter(
      (other) => this.algorithms.includes(other) !== (other === id),
    );
    if (chosen.length > 0) this.algorithms = chosen;
  }

  protected override render(): TemplateResult {
    const { seed, isKey, algorithms, language } = this;
    const isOwn = this.#own.arrays.length > 0;
    const tasks = (isOwn ? this.#own.arrays : [undefined]).flatMap((nums) =>
      algorithms.map((id) => worksheetTask(id, seed, nums && { nums, params: [] })),
    );
    return html`${this.linkWarnings()}
      <div class="toolbar">
        ${solverButtons(exercised(), algorithms, (id) => this.#toggle(id))}${this.#own}
      </div>
      <div class="actions">
        <div class="segments" role="group" aria-label="Sheet">
          <button aria-pressed=${!isKey} @click=${() => (this.isKey = false)}>Questions</button>
          <button aria-pressed=${isKey} @click=${() => (this.isKey = true)}>Answer key</button>
        </div>
        ${languageSelect(language, (chosen) => (this.language = chosen))}
        ${isOwn ? nothing : html`<button @click=${() => (this.seed = randomSeed())}>New set</button>`}
        <button class="primary" @click=${() => print()}>Print</button>
      </div>
      <div class="card paper">
        <div class="title">
          <h1>
            Jump Game ${isKey ? "answer key" : "worksheet"}${isOwn ? nothing : `, set ${seed}`}
          </h1>
          ${isKey ? html`<p>Other paths may be right too.</p>` : html`<p>Name <span class="blank"></span></p>`}
        </div>
        <p>
          Start on index 0. From index <code translate="no">i</code> you may jump forward any
          distance up to <code translate="no">nums[i]</code>.
        </p>
        ${tasks.map((task, index) => section(task, index + 1, language, isKey))}
      </div>`;
  }
}

customElements.define("site-worksheet", WorksheetView);
