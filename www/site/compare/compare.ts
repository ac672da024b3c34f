/** `#view=compare`: solvers race on one array, by one clock that counts work. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { FEWEST_LANES, MOST_LANES, Race } from "../../exercises/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { ArrayController } from "../array/controller.js";
import { generator } from "../array/generator.js";
import { samplesOf } from "../array/samples.js";
import { generated } from "../array/source.js";
import type { Description } from "../description.js";
import type { Link } from "../link.js";
import { Presenter } from "../present/presenter.js";
import { solverButtons } from "../problem-controls.js";
import { readSolvers } from "../problem-links.js";
import { siblingsOf, usualRace } from "../problem-lists.js";
import { follow } from "../reactive.js";
import { View } from "../view.js";
import { Growth } from "./growth.js";

export class CompareView extends View {
  readonly problem: Problem;
  protected override readonly arrays: ArrayController;
  readonly #race = new Race();
  readonly #growth = new Growth();
  override readonly presenter = new Presenter(this, {
    height: () => 140 + 195 * this.algorithms.length,
    focus: () => this.focusPicture(),
  });
  @state() private algorithms: string[];
  /** Why the last choice of solver did more, or less, than was asked. */
  @state() private notice: string | undefined;

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    const lanes: [number, number, string] = [FEWEST_LANES, MOST_LANES, "two or three"];
    this.algorithms = readSolvers(link, siblingsOf(problem), usualRace(problem) ?? [], lanes);
    this.arrays = new ArrayController(this, link, problem, {
      view: "compare",
      changed: (isNewArray) => isNewArray && this.#line(0),
      example: (problem) =>
        generated(problem, { pattern: samplesOf(problem).worst, n: 30, seed: 1 }),
    });
    this.#race.showsParams = false;
    follow(this, this.#race);
    this.#growth.logarithmic = link.choice("scale", ["linear", "log"], "linear") === "log";
    this.#growth.addController({ hostUpdated: () => this.requestUpdate() });
    this.#line(link.count("work", 0));
  }

  describe(): Description {
    const [{ shown }, { work }, algorithms] = [this.arrays, this.#race, this.algorithms.join()];
    const scale = this.#growth.logarithmic ? "log" : undefined;
    const { nums, params } = shown.source;
    return {
      ...shown.describe(
        { view: "compare", problem: this.problem.number, algorithms },
        { work, scale },
      ),
      figure: {
        ...{ element: "race", nums, params, attributes: { algorithms, work: work || undefined } },
        title: this.algorithms.map((id) => solverNamed(id).name).join(" against "),
        height: 130 + 180 * this.algorithms.length,
      },
    };
  }

  override pause(): void {
    this.#race.pause();
  }

  override focusPicture(): void {
    this.#race.element.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    this.#race.handleKey(event);
  }

  /** Lines the solvers up on the current array. */
  #line(work: number): void {
    const [{ problem, source }, { algorithms }] = [this.arrays.shown, this];
    const { nums, params } = source;
    Object.assign(this.#race.element, { nums, params, algorithms, work });
    this.#growth.plot(problem, algorithms, source);
    this.notice = undefined;
  }

  #choose(id: string): void {
    const others = this.algorithms.filter((other) => other !== id);
    if (others.length < FEWEST_LANES) {
      this.notice = `A race needs two solvers. Add another before you drop ${solverNamed(id).name}.`;
      return;
    }
    const chosen = this.algorithms.includes(id) ? others : [...others, id];
    const displaced = chosen.length > MOST_LANES ? chosen.shift() : undefined;
    this.algorithms = chosen;
    this.#line(0);
    this.notice =
      displaced && `A race has room for three, so ${solverNamed(displaced).name} has left it.`;
  }

  protected override render(): TemplateResult {
    const { problem, source, entry } = this.arrays.shown;
    return html`<h1 class="unseen">Compare solvers</h1>
      ${this.linkWarnings()}
      <div class="toolbar">
        ${solverButtons(siblingsOf(problem), this.algorithms, (id) => this.#choose(id))}${this.arrays.input}${this.presenter.template()}
      </div>
      ${this.notice ? html`<p class="note" role="status">${this.notice}</p>` : nothing}
      <div class="screen ${entry.refused ? "stale" : ""}">
        ${this.#race.element}
        ${entry.refused ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
      </div>
      ${generator(problem, source, (recipe) => void this.arrays.input.generate(recipe, "generator"))}
      ${this.#growth}`;
  }
}

customElements.define("site-compare", CompareView);
