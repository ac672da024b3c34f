/** `#view=watch`: one solver on one array. */
import { type Problem, reduce } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf, problems } from "../catalogue/index.js";
import { Player } from "../player/index.js";
import { inOrder, refusalOf, solvers, withNames } from "../solvers/index.js";
import { html } from "../widgets/index.js";
import { ArrayController } from "./array/controller.js";
import { exampleOf, listed } from "./array/source.js";
import { type Description, NO_RUN } from "./description.js";
import { editionWith, loadEdition } from "./editions.js";
import { hashOf } from "./fields.js";
import { fitScreen } from "./fit-screen.js";
import type { Link } from "./link.js";
import { unlessReported, whileBusy } from "./loading.js";
import { type Place, fieldsOfPlace, goToPlace, placeOf, readPlace } from "./place.js";
import { PlayerPresentation } from "./present/player-presentation.js";
import { Presenter } from "./present/presenter.js";
import { solverChoice } from "./problem-controls.js";
import { siblingsOf, solverIds } from "./problem-lists.js";
import { follow } from "./reactive.js";
import { View } from "./view.js";

const PANELS = "array sentence controls code why";

/** A link that names none means the solver that shows how the right answer is found. */
export function readAlgorithm(link: Link, problem: Problem): string {
  return link.choice("algorithm", solverIds(problems()), problem.reference);
}

export class WatchView extends View {
  readonly problem: Problem;
  protected override readonly arrays: ArrayController;
  readonly #player = new Player(solvers);
  override readonly presenter = new Presenter(
    this,
    new PlayerPresentation(this, () => this.#player, PANELS),
  );
  @state() private algorithm: string;
  /** The solver that was chosen last, which may still be on its way. */
  #wanted = "";
  /** Why the solver can't take the array. */
  @state() private refusal: string | undefined;

  constructor(link: Link, algorithm: string) {
    super(link);
    const player = this.#player;
    [this.algorithm, this.problem] = [algorithm, problemOf(algorithm)];
    this.arrays = new ArrayController(this, link, this.problem, {
      view: "watch",
      changed: (isNewArray) => (isNewArray ? this.#load() : this.#markStale()),
    });
    Object.assign(player.element, { code: "python", panels: PANELS, editable: true });
    player.onEdit(({ nums }) => this.arrays.input.takeEdit(nums));
    player.hideParams();
    follow(this, player);
    fitScreen(this, player);
    const place = readPlace(link);
    this.#give(place);
    void this.checkLinkedStep(player, place.step);
  }

  describe(): Description {
    const { algorithm, refusal } = this;
    const place = { ...placeOf(this.#player), ...(refusal && { step: 0, pan: undefined }) };
    const described = this.arrays.shown.describe(
      { view: "watch", problem: this.problem.number, algorithm },
      fieldsOfPlace(place),
    );
    if (!refusal) return { ...described, figure: this.#player };
    return { ...described, caveats: [...described.caveats, `${NO_RUN} ${refusal}`] };
  }

  override pause(): void {
    this.#player.element.pause();
    // Share needs the run even where the picture is off the screen.
    this.#player.loadNow();
  }

  override focusPicture(): void {
    this.#player.element.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    this.#player.handleKey(event);
  }

  #load(): void {
    this.warnings = [];
    this.#give({});
    this.#player.loadNow();
  }

  /** Hands the input and the solver to the player, unless the one is too much for the other. */
  #give(place: Place): void {
    const { algorithm, arrays, problem } = this;
    arrays.input.refusal = this.refusal = refusalOf(algorithm, arrays.shown.source);
    const { element } = this.#player;
    if (!this.refusal) {
      const { nums, params } = arrays.shown.source;
      Object.assign(element, { nums, params, algorithm });
    } else if (!this.#player.run) {
      // There has been no good picture, so the example stands in.
      const { nums, params } = exampleOf(problem);
      Object.assign(element, { nums, params, algorithm: problem.reference });
    }
    goToPlace(this.#player, this.refusal ? { code: place.code } : place);
    this.#markStale();
  }

  #markStale(): void {
    this.#player.markStale(!!(this.arrays.shown.entry.refused ?? this.refusal));
  }

  async #choose(algorithm: string): Promise<void> {
    this.#wanted = algorithm;
    await whileBusy(loadEdition(editionWith(algorithm)));
    if (algorithm !== this.#wanted) return;
    this.algorithm = algorithm;
    this.#load();
  }

  #reductionButton(where: "wide-only" | "narrow-only"): TemplateResult | typeof nothing {
    const { number, reduction } = this.problem;
    if (!reduction) return nothing;
    const behind = problemOf(reduction.algorithm);
    const open = async (): Promise<void> => {
      if (this.#player.isStale) return;
      await loadEdition("site");
      const reduced = reduce(number, inOrder(this.arrays.shown.source));
      const source = listed(behind, withNames(behind.format, reduced));
      await source.lasts;
      location.hash = hashOf({
        view: "watch",
        problem: behind.number,
        algorithm: reduction.algorithm,
        ...source.fields,
        code: placeOf(this.#player).code,
      });
    };
    return html`<div class=${where}>
      <div class="labelled reduction">
        <p class="heading">It is ${behind.number} in disguise</p>
        <button aria-disabled=${this.#player.isStale} @click=${() => open().catch(unlessReported)}>
          <span
            >Open <code translate="no">${reduction.array}</code> as problem ${behind.number}</span
          >
        </button>
      </div>
    </div>`;
  }

  /** After the start, and for a long array, the top of the picture has labels and buttons of its own. */
  #hasRoomForRule(): boolean {
    const { isPreparing, element, showsAllCells } = this.#player;
    return !isPreparing && element.step === 0 && showsAllCells;
  }

  protected override render(): TemplateResult {
    const { isStale: stale, element } = this.#player;
    const { problem } = this;
    const choose = (id: string): void => void this.#choose(id).catch(unlessReported);
    return html`<h1 class="unseen">Watch a solver</h1>
      ${this.linkWarnings()}
      <div class="toolbar">
        ${solverChoice([problem], this.algorithm, choose)}${this.#reductionButton("wide-only")}${this.arrays.input}
        ${this.presenter.template()}
      </div>
      <div class="screen ${stale ? "stale" : ""}">
        ${element}${stale ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
        ${!stale && this.#hasRoomForRule() ? html`<p class="rule">${siblingsOf(problem).length > 1 ? html`<b class="narrow-only">${problem.question}</b>` : nothing} ${problem.format.rule}</p>` : nothing}
      </div>
      <footer>
        ${this.#reductionButton("narrow-only")}
        <p>
          ${problem.exercises.length > 0 ? html`New to these problems? <a href=${hashOf({ view: "lesson", problem: problem.number })}>Take the lesson</a>` : nothing}
        </p>
        <p class="wide-only">
          ${this.arrays.shown.source.pairs ? nothing : html`<span class="by-mouse">Drag</span><span class="by-touch">Tap</span> a cell to change it.`}
          <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step.
        </p>
      </footer>`;
  }
}

customElements.define("site-watch", WatchView);
