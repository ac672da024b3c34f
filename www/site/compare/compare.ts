/** `#view=compare`: solvers race on one array, by one clock that counts work. */
import type { Problem, SolverSummary } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { FEWEST_LANES, MOST_LANES, Race, titleOfRace } from "../../exercises/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { ArrayController } from "../array/controller.js";
import { generator } from "../array/generator.js";
import { samplesOf } from "../array/samples.js";
import { generated } from "../array/source.js";
import type { Description } from "../description.js";
import type { Link } from "../link.js";
import { Presenter } from "../present/presenter.js";
import { solverSelect } from "../problem-controls.js";
import { readSolvers } from "../problem-links.js";
import { allSolverIds, byIdea, siblingsOf, usualRace, wrongGroup } from "../problem-lists.js";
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

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    const lanes: [number, number, string] = [FEWEST_LANES, MOST_LANES, "two or three"];
    this.algorithms = readSolvers(
      link,
      allSolverIds(siblingsOf(problem)),
      usualRace(problem),
      lanes,
    );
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
    const { nums, params, pairs } = shown.source;
    return {
      ...shown.describe(
        { view: "compare", problem: this.problem.number, algorithms },
        { work, scale },
      ),
      figure: {
        ...{
          element: "race",
          nums,
          params,
          pairs,
          attributes: { algorithms, work: work || undefined },
        },
        title: titleOfRace(this.algorithms.map(solverNamed)),
        height: 130 + 180 * this.algorithms.length,
      },
      exported: this.#race.run && { run: this.#race.run, step: work },
    };
  }

  override pause(): void {
    this.#race.pause();
    // Share needs the race even where it is off the screen.
    void this.#race.ready;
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
  }

  /** With no solver, the lane is dropped. One that is in another lane changes places. */
  #choose(lane: number, id: string): void {
    const chosen = this.algorithms.map((other) => (other === id ? this.algorithms[lane] : other));
    chosen[lane] = id;
    this.algorithms = chosen.filter((other): other is string => !!other);
    this.#line(0);
  }

  #racers(): TemplateResult {
    const problems = siblingsOf(this.problem);
    const groups = [...problems.flatMap(byIdea), ...problems.flatMap(wrongGroup)];
    const lanes = Math.min(allSolverIds(problems).length, MOST_LANES);
    const select = (lane: number): TemplateResult => {
      const chosen = this.algorithms[lane];
      const isSpare = lane >= FEWEST_LANES;
      const none = html`<option value="" .selected=${live(!chosen)}>No third</option>`;
      // An empty lane has nothing to give in return for another's solver.
      const isFree = ({ id }: SolverSummary): boolean => !!chosen || !this.algorithms.includes(id);
      const offered = groups.map((group) => ({ ...group, solvers: group.solvers.filter(isFree) }));
      const choose = (id: string): void => this.#choose(lane, id);
      return solverSelect(
        `Solver ${lane + 1}`,
        offered,
        chosen,
        choose,
        isSpare ? none : undefined,
      );
    };
    return html`<div class="labelled racers">
      <p class="heading">Solvers</p>
      <div>${Array.from({ length: lanes }, (_, lane) => select(lane))}</div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { problem, source, entry } = this.arrays.shown;
    return html`<h1 class="unseen">Compare solvers</h1>
      ${this.linkWarnings()}
      <div class="toolbar">${this.#racers()}${this.arrays.input}${this.presenter.template()}</div>
      <div class="screen ${entry.refused ? "stale" : ""}">
        ${this.#race.element}
        ${entry.refused ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
      </div>
      ${generator(problem, source, (recipe) => void this.arrays.input.generate(recipe, "generator"))}
      ${this.#growth}`;
  }
}

customElements.define("site-compare", CompareView);
