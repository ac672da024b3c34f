/** One part of the lesson: its figure, a question about that figure, and then the explanation. */
import { type LessonQuestion, lessonQuestion } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { JumpGameElement } from "../../api/element.js";
import { grouped } from "../../common/index.js";
import { Game } from "../../exercises/index.js";
import { Player } from "../../player/index.js";
import { inOrder, solvers } from "../../solvers/index.js";
import { feedback, html, withCode } from "../../widgets/index.js";
import { LightElement } from "../light-element.js";
import { follow } from "../reactive.js";
import { type Embeddable, embedOfGame, embedOfPlayer } from "../share/snippets.js";
import { type PartProgress, type Slot, amend, progress, arrayStore } from "../work/index.js";
import type { LessonPart } from "./lesson-parts.js";

/** Progress is written at once, and the array store only after a while, but progress has little room. */
const MOST_CELLS_IN_PROGRESS = 10_000;

export class LessonSection extends LightElement {
  /** Resolves once it has its full height. */
  readonly drawn: Promise<unknown>;

  /** The question, or why this array leaves none. */
  @state() private asked: LessonQuestion | string | undefined;
  readonly #part: LessonPart;
  readonly #number: number;
  readonly #progress: Slot<PartProgress>;
  readonly #figure: Game | Player;
  @state() private contrast: JumpGameElement | undefined;

  constructor(part: LessonPart, number: number) {
    super();
    [this.#part, this.#number, this.#progress] = [part, number, progress.part(number)];
    follow(this, this.#progress);
    const { algorithm, panels = "input array sentence controls", pace } = part;
    if (!algorithm) {
      const nums = Int32Array.from(part.nums());
      const game = (this.#figure = new Game({ store: progress.lessonGame }));
      Object.assign(game.element, { nums });
      this.asked = lessonQuestion(part.topic, number, { nums, params: [] });
      this.drawn = game.ready;
      return;
    }
    const player = (this.#figure = new Player(solvers));
    const element = Object.assign(player.element, { algorithm, panels, editable: true });
    if (pace) player.choosePace(pace);
    element.addEventListener("jump-edit", () => this.#edited(player));
    element.addEventListener("jump-error", () => this.#amend({ refused: player.refusal?.text }));
    player.watch(() => this.#keepStep(player));
    this.drawn = this.#load(player);
  }

  get embed(): Embeddable | undefined {
    const figure = this.#figure;
    return figure instanceof Player
      ? embedOfPlayer(figure)
      : embedOfGame(Int32Array.from(this.#part.nums()));
  }

  get #state(): PartProgress {
    return this.#progress.get() ?? {};
  }

  #amend(change: PartProgress): void {
    amend(this.#progress, change);
  }

  async #load(player: Player): Promise<void> {
    const { nums, step, refused } = this.#state;
    const own = typeof nums === "string" ? await arrayStore.load(nums) : nums;
    await Object.assign(player.element, { nums: own ?? this.#part.nums(), step }).ready;
    this.#askAbout(player);
    if (refused !== undefined) player.type(refused);
    await Promise.all([player.element.ready, this.contrast?.ready]);
    await this.updateComplete;
  }

  #keepStep({ run, isPreparing, element: { paused, step } }: Player): void {
    const atRest = run && !isPreparing && paused && !this.#part.contrast;
    if (atRest && step !== (this.#state.step ?? 0)) this.#amend({ step });
  }

  #edited(player: Player): void {
    if (!player.run) return;
    const { nums } = player.run;
    const storedName = nums.length > MOST_CELLS_IN_PROGRESS ? `lesson-${this.#number}` : undefined;
    if (storedName) void arrayStore.put(storedName, nums);
    this.#amend({ refused: undefined, picked: undefined });
    arrayStore.whenStored(() => this.#amend({ nums: storedName ?? [...nums] }));
    // The question is open again, and a later frame would show its answer.
    if (!this.#part.keepsStep) player.element.step = 0;
    this.#askAbout(player);
  }

  #reset(player: Player): void {
    this.#amend({ nums: undefined, refused: undefined, picked: undefined, step: undefined });
    player.element.focus({ preventScroll: true });
    void this.#load(player);
  }

  #askAbout({ run, element }: Player): void {
    if (!run) return;
    this.asked = lessonQuestion(this.#part.topic, this.#number, inOrder(run));
    if (!this.#part.contrast) return;
    element.step = run.length - 2;
    this.contrast = Object.assign(this.contrast ?? document.createElement("jump-game"), {
      nums: run.nums,
      algorithm: this.#part.contrast,
      panels: "array",
      step: Infinity,
    });
  }

  #pick(picked: number): void {
    this.#amend({ picked, explained: true });
    const figure = this.#figure;
    if (this.#part.revealsEnd && figure instanceof Player) figure.element.step = Infinity;
  }

  #question({ prompt, right, reason, choices }: LessonQuestion): TemplateResult {
    const { picked } = this.#state;
    const ruling = picked === right ? "Right." : `It is ${grouped(right)}. ${reason}`;
    const choice = (value: number): TemplateResult =>
      html`<button aria-pressed=${value === picked} @click=${() => this.#pick(value)}>
        ${grouped(value)}
      </button>`;
    return html`<div class="question" role="group" aria-labelledby="prompt-${this.#number}">
      <p id="prompt-${this.#number}">${withCode(prompt)}</p>
      <div class="actions">
        <div class="segments">${choices.map(choice)}</div>
        ${picked === undefined ? feedback("") : feedback(withCode(ruling), picked === right)}
      </div>
    </div>`;
  }

  /** What stands under the figure: its question or the lack of one, and a way back to its array. */
  #underFigure(): TemplateResult {
    const [asked, figure, { nums, refused }] = [this.asked, this.#figure, this.#state];
    const isChanged = (nums ?? refused) !== undefined;
    const question =
      typeof asked === "string"
        ? html`<p class="note" role="status">There is no question for this array: ${asked}.</p>`
        : asked && this.#question(asked);
    const reset =
      isChanged &&
      figure instanceof Player &&
      html`<button class="reset" @click=${() => arrayStore.whenStored(() => this.#reset(figure))}>
        Reset the array
      </button>`;
    return html`${question ?? nothing}${reset || nothing}`;
  }

  protected override render(): TemplateResult {
    const { title, before, after, link } = this.#part;
    const { picked, explained } = this.#state;
    const explanation = html`<p>
      ${withCode(after)} ${link ? html`<a href=${link.href}>${link.text}</a>.` : nothing}
    </p>`;
    return html`<h2><span>${this.#number}</span> ${title}</h2>
      <p>${withCode(before)}</p>
      ${this.#figure.element} ${this.#underFigure()}
      ${picked === undefined ? nothing : this.contrast} ${explained ? explanation : nothing}`;
  }
}

customElements.define("site-lesson-section", LessonSection);
