/** The lesson in Present: one part at a time, and one clicker for its steps, its answer and the next. */
import type { TemplateResult } from "lit";
import { consume, hasModifier } from "../../common/index.js";
import { ProofPlayer } from "../../exercises/index.js";
import type { Player } from "../../player/index.js";
import { belongsToControl, directionOf, html, icon } from "../../widgets/index.js";
import type { Presentation } from "../present/presenter.js";
import { LessonFigure } from "./lesson-figure.js";
import { LessonSection } from "./lesson-section.js";
import type { Numbered, ReadingPlace } from "./reading-place.js";
import { stopsOf } from "./stops.js";

/** At the normal font size: a figure with its field and controls, and what a listing or a contrast adds. */
const [FIGURE_HEIGHT, CODE_HEIGHT, CONTRAST_HEIGHT] = [480, 250, 110];

const playerIn = (section: Numbered): Player | undefined =>
  section instanceof LessonSection && section.figure instanceof LessonFigure
    ? section.figure.player
    : undefined;

/** Moves a figure on by one stop, if it has one in that direction. */
function step({ content }: LessonSection, player: Player | undefined, direction: 1 | -1): boolean {
  if (!player?.run) return false;
  const [stops, shown] = [stopsOf(content, player.run), player.nextShown];
  if (direction > 0 && player instanceof ProofPlayer && !player.isReady) {
    player.suggest();
    return true;
  }
  const next =
    direction > 0 ? stops.find((stop) => stop > shown) : stops.findLast((stop) => stop < shown);
  player.element.pause();
  if (next !== undefined) player.element.step = next;
  return next !== undefined;
}

export class LessonPresentation implements Presentation {
  /** The words take a third of it. */
  readonly width = 1000;
  readonly #sections: Numbered[];
  readonly #place: ReadingPlace;
  readonly #partChoice: () => TemplateResult;
  #shown: Numbered | undefined;

  constructor(sections: Numbered[], place: ReadingPlace, partChoice: () => TemplateResult) {
    [this.#sections, this.#place, this.#partChoice] = [sections, place, partChoice];
  }

  height(): number {
    const section = this.#shown;
    if (!(section instanceof LessonSection)) return FIGURE_HEIGHT;
    const [{ panels, contrast }, { above, below = [] }] = [
      section.content,
      playerIn(section)?.run?.extent ?? {},
    ];
    const insets = above ? [above, ...below] : below;
    const added = panels?.includes("code") ? CODE_HEIGHT : contrast ? CONTRAST_HEIGHT : 0;
    return insets.reduce((sum, { height }) => sum + height, FIGURE_HEIGHT + added);
  }

  /** Not on a player, whose own keys would go through a long run one step at a time. */
  focus(): void {
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  apply(isOn: boolean): void {
    const [before, shown] = [this.#shown, isOn ? this.#place.section : undefined];
    if (shown === before) return;
    this.#shown = shown;
    before?.classList.remove("shown");
    shown?.classList.add("shown");
    if (before instanceof LessonSection) before.isRevealed = undefined;
    if (shown instanceof LessonSection) shown.isRevealed ??= false;
    if (before) playerIn(before)?.element.pause();
    if (shown) scrollTo(0, 0);
    else requestAnimationFrame(() => this.#place.returnTo());
  }

  options(): TemplateResult {
    return html`${this.#partChoice()}
      <button aria-label="Back in the lesson" @click=${() => this.#turn(-1)}>
        ${icon("back")}
      </button>
      <button class="primary" @click=${() => this.#turn(1)}>Go on${icon("next")}</button>`;
  }

  handleKey(event: KeyboardEvent): void {
    const [shown, direction] = [this.#shown, directionOf(event)];
    if (!shown || hasModifier(event) || belongsToControl(event)) return;
    if (!direction) return playerIn(shown)?.handleKey(event);
    consume(event);
    this.#turn(direction);
  }

  #turn(direction: 1 | -1): void {
    const section = this.#place.section;
    if (section instanceof LessonSection) {
      const hasAnswer = section.content.hasQuestion;
      if (direction < 0 && hasAnswer && section.isRevealed) return section.showAnswer(false);
      if (!section.isRevealed && step(section, playerIn(section), direction)) return;
      if (direction > 0 && hasAnswer && !section.isRevealed) return section.showAnswer(true);
    }
    const next = this.#sections[this.#sections.indexOf(section) + direction];
    if (next) this.#enter(next, direction < 0);
  }

  #enter(section: Numbered, isFromEnd: boolean): void {
    this.#place.choose(section.number);
    if (!(section instanceof LessonSection)) return;
    const player = playerIn(section);
    section.isRevealed = false;
    section.showAnswer(isFromEnd && section.content.hasQuestion);
    const stop = player?.run && stopsOf(section.content, player.run).at(isFromEnd ? -1 : 0);
    if (player && stop !== undefined) player.element.step = stop;
  }
}
