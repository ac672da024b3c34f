/** `#view=worksheet`: trace tables and questions to answer on paper, and their key, on the teacher's arrays or a seed's. */
import { type Problem, type Table, reasoningQuestions, worksheetTask } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf } from "../../catalogue/index.js";
import { type Language, languageSelect } from "../../player/index.js";
import { inOrder } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { SetField } from "../array/set-field.js";
import { randomSeed } from "../array/source.js";
import { checkbox } from "../checkbox.js";
import type { Description } from "../description.js";
import type { Link } from "../link.js";
import { solverButtons } from "../problem-controls.js";
import { readLanguage, readSolvers } from "../problem-links.js";
import { byProblem, siblingsWith, solverIds } from "../problem-lists.js";
import { State } from "../reactive.js";
import { View } from "../view.js";
import { courseOf } from "./course.js";
import { reasoningSection, traceSection } from "./worksheet-sections.js";

const MOST_ARRAYS = 200;

const tablesOf = (problem: Problem): Table[] => courseOf(problem).worksheet.tables;

export class WorksheetView extends View {
  readonly problem: Problem;
  @state() private seed: number;
  @state() private isKey: boolean;
  @state() private algorithms: string[];
  @state() private language: Language;
  readonly #hasReasoning: State<boolean>;
  readonly #own: SetField;
  /** With the solvers that have a table, and those of them that a worksheet usually has. */
  readonly #problems: Problem[];
  readonly #usual: string[];

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    this.#problems = siblingsWith(problem, tablesOf);
    this.#usual = solverIds(
      siblingsWith(problem, (it) => tablesOf(it).filter(({ isUsual }) => isUsual)),
    );
    this.seed = link.count("seed", randomSeed());
    this.isKey = link.choice("sheet", ["questions", "key"], "questions") === "key";
    this.algorithms = readSolvers(link, solverIds(this.#problems), this.#usual, [
      1,
      Infinity,
      "one or more",
    ]);
    this.language = readLanguage(link);
    this.#hasReasoning = new State(this, link.choice("reasoning", ["on", "off"], "on") === "on");
    this.#own = new SetField(link, "worksheet", problem, () => this.requestUpdate(), {
      mostArrays: MOST_ARRAYS,
      check: (input) => worksheetTask(problem.reference, 0, inOrder(input)),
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
        algorithms: algorithms === this.#usual.join() ? undefined : algorithms,
        code: this.language === "python" ? undefined : this.language,
        reasoning: this.#hasReasoning.value ? undefined : "off",
      },
    );
    const key =
      this.isKey && "This is the answer key. For the questions alone, choose Questions first.";
    return { ...described, caveats: [...(described.caveats ?? []), key] };
  }

  /** The last one stays, since a worksheet needs one. */
  #toggle(id: string): void {
    const chosen = solverIds(this.#problems).filter(
      (other) => this.algorithms.includes(other) !== (other === id),
    );
    if (chosen.length > 0) this.algorithms = chosen;
  }

  protected override render(): TemplateResult {
    const { seed, isKey, algorithms, language } = this;
    const own = this.#own.inputs.map(inOrder);
    const isOwn = own.length > 0;
    const tasks = (isOwn ? own : [undefined]).flatMap((input) =>
      algorithms.map((id) => worksheetTask(id, seed, input)),
    );
    // A link with a set has no seed, so the set itself must choose the mistake.
    const [first] = own;
    const asked = this.#hasReasoning.value ? new Set(algorithms.map(problemOf)) : [];
    const reasoning = [...asked].flatMap(({ number }) =>
      reasoningQuestions(number, first?.nums.length ?? seed, own),
    );
    const sheet = { language, isKey };
    return html`${this.linkWarnings()}
      <div class="toolbar">
        <div class="solvers">
          ${solverButtons(byProblem(this.#problems), algorithms, (id) => this.#toggle(id))}
        </div>
        ${this.#own}
      </div>
      <div class="actions">
        <div class="segments" role="group" aria-label="Sheet">
          <button aria-pressed=${!isKey} @click=${() => (this.isKey = false)}>Questions</button>
          <button aria-pressed=${isKey} @click=${() => (this.isKey = true)}>Answer key</button>
        </div>
        ${languageSelect(language, (chosen) => (this.language = chosen))}
        ${checkbox("Questions on why", this.#hasReasoning)}
        ${isOwn ? nothing : html`<button @click=${() => (this.seed = randomSeed())}>New set</button>`}
        <button class="primary" @click=${() => print()}>Print</button>
      </div>
      <div class="card paper">
        <div class="title">
          <h1>
            Jump Game ${isKey ? "answer key" : "worksheet"}${isOwn ? nothing : `, set ${seed}`}
          </h1>
          ${isKey ? html`<p>Other paths, arrays and wordings may be right too.</p>` : html`<p>Name <span class="blank"></span></p>`}
        </div>
        <p>${withCode(courseOf(this.problem).worksheet.rule)}</p>
        ${tasks.map((task, index) => traceSection(task, index + 1, sheet))}
        ${reasoning.map((task, index) => reasoningSection(task, tasks.length + index + 1, sheet))}
      </div>`;
  }
}

customElements.define("site-worksheet", WorksheetView);
