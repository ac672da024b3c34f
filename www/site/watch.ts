/** `#view=watch`: one solver on one array. */
import { type Problem, reduce } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf, problems } from "../catalogue/index.js";
import { type NamedInput, Player } from "../player/index.js";
import { inOrder, refusalOf, solvers, withNames } from "../solvers/index.js";
import { html } from "../widgets/index.js";
import { exampleOf, listed, sameArray } from "./array/source.js";
import { editionWith, loadEdition } from "./editions.js";
import { type Fields, hashOf } from "./fields.js";
import { fitScreen } from "./fit-screen.js";
import type { Link } from "./link.js";
import { unlessReported, whileBusy } from "./loading.js";
import { placeOf, readPlace } from "./place.js";
import { PlayerView } from "./player-view.js";
import { solverChoice } from "./problem-controls.js";
import { allSolverIds, byIdea, siblingsOf, wrongGroup } from "./problem-lists.js";
import { hashOfProof } from "./proof-link.js";

const PANELS = "array sentence controls code why";

/** A link that names none means the solver that shows how the right answer is found. */
export function readAlgorithm(link: Link, problem: Problem): string {
  return link.choice("algorithm", allSolverIds(problems()), problem.reference);
}

export class WatchView extends PlayerView {
  @state() private algorithm: string;
  /** The solver that was chosen last, which may still be on its way. */
  #wanted = "";

  constructor(link: Link, algorithm: string) {
    super(link, "watch", problemOf(algorithm), new Player(solvers), PANELS);
    const { player } = this;
    this.algorithm = algorithm;
    Object.assign(player.element, { code: "python", editable: true });
    player.onEdit(({ nums }) => this.arrays.input.takeEdit(nums));
    fitScreen(this, player);
    this.begin(readPlace(link));
  }

  protected get choice(): Fields {
    return { algorithm: this.algorithm };
  }

  protected refusalOf(input: NamedInput): string | undefined {
    return refusalOf(this.algorithm, input);
  }

  protected hand({ nums, params }: NamedInput, standsIn: boolean): void {
    const algorithm = standsIn ? this.problem.reference : this.algorithm;
    Object.assign(this.player.element, { nums, params, algorithm });
  }

  async #choose(algorithm: string): Promise<void> {
    this.#wanted = algorithm;
    await whileBusy(loadEdition(editionWith(algorithm)));
    if (algorithm !== this.#wanted) return;
    this.algorithm = algorithm;
    this.load();
  }

  #reductionButton(where: "wide-only" | "narrow-only"): TemplateResult | typeof nothing {
    const { number, reduction } = this.problem;
    if (!reduction) return nothing;
    const behind = problemOf(reduction.algorithm);
    const open = async (): Promise<void> => {
      if (this.player.isStale) return;
      await loadEdition("site");
      const reduced = reduce(number, inOrder(this.arrays.shown.source));
      const source = listed(behind, withNames(behind.format, reduced));
      await source.lasts;
      location.hash = hashOf({
        view: "watch",
        problem: behind.number,
        algorithm: reduction.algorithm,
        ...source.fields,
        code: placeOf(this.player).code,
      });
    };
    return html`<div class=${where}>
      <div class="labelled reduction">
        <p class="heading">It is ${behind.number} in disguise</p>
        <button aria-disabled=${this.player.isStale} @click=${() => open().catch(unlessReported)}>
          <span
            >Open <code translate="no">${reduction.array}</code> as problem ${behind.number}</span
          >
        </button>
      </div>
    </div>`;
  }

  /** After the start, for a long array and for a mistake, the top of the picture has labels and buttons of its own. */
  #hasRoomForRule(): boolean {
    const { isPreparing, element, showsAllCells, run } = this.player;
    return !isPreparing && !run?.about.wrong && element.step === 0 && showsAllCells;
  }

  /** Leads to the argument about this solver, or else to its problem's first. */
  #proofLink(where: "wide-only" | "narrow-only"): TemplateResult | typeof nothing {
    const { arguments: all } = this.problem;
    const argument = all.find(({ id }) => id === this.algorithm) ?? all[0];
    if (!argument) return nothing;
    // For a wrong rule the proof has a better example than ours.
    const { fields } = this.arrays.shown.source;
    const isExample = sameArray(fields, exampleOf(this.problem).fields);
    const isWrong = this.problem.wrongSolvers.some(({ id }) => id === argument.solver);
    const to = hashOfProof(this.problem, argument, isExample && isWrong ? undefined : fields);
    return html`<a class="to-proof ${where}" href=${to}>${argument.title}</a>`;
  }

  protected override render(): TemplateResult {
    const { problem } = this;
    const choose = (id: string): void => void this.#choose(id).catch(unlessReported);
    const question = siblingsOf(problem).length > 1 ? html`<b>${problem.question}</b>` : nothing;
    const rule = this.#hasRoomForRule()
      ? html`<p class="rule">${question} ${problem.format.rule}</p>`
      : nothing;
    return html`<h1 class="unseen">Watch a solver</h1>
      ${this.linkWarnings()}
      <div class="toolbar">
        ${solverChoice(byIdea(problem), this.algorithm, choose, wrongGroup(problem))}${this.#reductionButton("wide-only")}${this.arrays.input}
        ${this.presenter.template()}
      </div>
      ${this.screen([rule, this.player.showsAllCells ? this.#proofLink("wide-only") : nothing])}
      <footer>
        ${this.#reductionButton("narrow-only")}${this.#proofLink("narrow-only")}
        <p>
          New to this problem?
          <a href=${hashOf({ view: "lesson", problem: problem.number })}>Take the lesson</a>
        </p>
        <p class="wide-only">
          ${this.arrays.shown.source.pairs ? nothing : html`<span class="by-mouse">Drag</span><span class="by-touch">Tap</span> a cell to change it.`}
          <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step.
        </p>
      </footer>`;
  }
}

customElements.define("site-watch", WatchView);
