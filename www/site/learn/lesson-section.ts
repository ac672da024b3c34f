/** One part of the lesson: its figure, a question about that figure, and then the explanation. */
import { type TemplateResult, html, nothing } from "lit";
import { JumpGame } from "../../player/element.js";
import type { JumpGameElement } from "../../player/types.js";
import { grouped } from "../../player/util.js";
import { withCode } from "../../player/view/prose.js";
import { Part } from "../view.js";
import { type PartProgress, type Slot, amend, progress, shelf } from "../work/index.js";
import { feedback } from "./board.js";
import { Game } from "./game.js";
import type { Asked, LessonPart } from "./lesson-parts.js";

/** Questions solve every prefix of the array. */
const MOST_CELLS_ASKED_ABOUT = 300;
/** Progress is written at once, and the shelf only after a while, but progress has little room. */
const MOST_CELLS_IN_PROGRESS = 10_000;

/** Four neighbouring numbers, with the right one not always in the same place. */
function choicesAround(right: number, place: number): number[] {
  const first = Math.max(right - (place % 4), Math.min(right, 1));
  return [first, first + 1, first + 2, first + 3];
}

export class LessonSection extends Part {
  /** Resolves once it has its full height. */
  readonly drawn: Promise<unknown>;

  /** The question, or why this array leaves none. */
  #asked: Asked | string | undefined;
  readonly #part: LessonPart;
  readonly #number: number;
  readonly #progress: Slot<PartProgress>;
  readonly #figure: Game | JumpGameElement;
  #contrast: JumpGameElement | undefined;

  constructor(part: LessonPart, number: number) {
    super();
    [this.#part, this.#number, this.#progress] = [part, number, progress.part(number)];
    const { algorithm, panels = "input array sentence controls", pace } = part;
    if (!algorithm) {
      const nums = Uint32Array.from(part.nums());
      this.#figure = new Game(nums, progress.lessonGame);
      this.#asked = part.ask(nums);
      this.drawn = this.updateComplete;
      return;
    }
    const player = (this.#figure = document.createElement("jump-game"));
    const playback = JumpGame.playbackOf(player);
    Object.assign(player, { algorithm, panels, editable: true });
    if (pace) playback.choosePace(pace);
    player.addEventListener("jump-edit", () => this.#edited(player));
    player.addEventListener("jump-error", () => this.#amend({ refused: playback.refusedText }));
    playback.watchers.add(() => this.#keepStep(player));
    this.drawn = this.#load(player);
  }

  get #state(): PartProgress {
    return this.#progress.get() ?? {};
  }

  #amend(change: PartProgress): void {
    amend(this.#progress, change);
    this.requestUpdate();
  }

  async #load(player: JumpGameElement): Promise<void> {
    const { nums, step, refused } = this.#state;
    const own = typeof nums === "string" ? await shelf.load(nums) : nums;
    Object.assign(player, { nums: own ?? this.#part.nums(), step });
    await player.ready;
    this.#askAbout(player);
    if (refused !== undefined) JumpGame.playbackOf(player).edit(refused);
    await Promise.all([player.ready, this.#contrast?.ready]);
    await this.updateComplete;
  }

  #keepStep(player: JumpGameElement): void {
    const { run, loader, playing, step } = JumpGame.playbackOf(player);
    const atRest = run && !loader.busy && !playing && !this.#part.contrast;
    if (atRest && step !== (this.#state.step ?? 0)) amend(this.#progress, { step });
  }

  #edited(player: JumpGameElement): void {
    const { reel } = JumpGame.playbackOf(player);
    if (!reel) return;
    const shelved = reel.size > MOST_CELLS_IN_PROGRESS ? `lesson-${this.#number}` : undefined;
    if (shelved) void shelf.put(shelved, reel.nums);
    this.#amend({ refused: undefined, picked: undefined });
    shelf.whenStored(() => this.#amend({ nums: shelved ?? [...reel.nums] }));
    // The question is open again, and a later frame would show its answer.
    if (!this.#part.keepsStep) player.step = 0;
    this.#askAbout(player);
  }

  #reset(player: JumpGameElement): void {
    this.#amend({ nums: undefined, refused: undefined, picked: undefined, step: undefined });
    player.focus({ preventScroll: true });
    void this.#load(player);
  }

  #askAbout(player: JumpGameElement): void {
    const { reel, run } = JumpGame.playbackOf(player);
    if (!reel || !run) return;
    const askable = this.#part.anySize ?? reel.size <= MOST_CELLS_ASKED_ABOUT;
    this.#asked = askable
      ? this.#part.ask(reel.nums, run)
      : `it takes an array of up to ${MOST_CELLS_ASKED_ABOUT} cells`;
    if (this.#part.contrast) {
      player.step = player.length - 2;
      this.#contrast = Object.assign(this.#contrast ?? document.createElement("jump-game"), {
        nums: reel.nums,
        algorithm: this.#part.contrast,
        panels: "array",
        step: Infinity,
      });
    }
    this.requestUpdate();
  }

  #pick(picked: number): void {
    this.#amend({ picked, explained: true });
    if (this.#part.revealsEnd && "step" in this.#figure) this.#figure.step = Infinity;
  }

  #question({
    prompt,
    right,
    reason,
    choices = choicesAround(right, this.#number),
  }: Asked): TemplateResult {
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
    const [asked, figure, { nums, refused }] = [this.#asked, this.#figure, this.#state];
    const isChanged = (nums ?? refused) !== undefined;
    const question =
      typeof asked === "string"
        ? html`<p class="note" role="status">There is no question for this array: ${asked}.</p>`
        : asked && this.#question(asked);
    const reset =
      isChanged &&
      "step" in figure &&
      html`<button class="reset" @click=${() => shelf.whenStored(() => this.#reset(figure))}>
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
      ${this.#figure} ${this.#underFigure()} ${picked === undefined ? nothing : this.#contrast}
      ${explained ? explanation : nothing}`;
  }
}

customElements.define("site-lesson-section", LessonSection);
