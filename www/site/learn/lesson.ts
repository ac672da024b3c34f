/** `#view=lesson`: the explorable essay. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { problemOf } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { IMPOSSIBLE } from "../answers.js";
import type { Description } from "../description.js";
import { hashOf } from "../fields.js";
import { valueOf } from "../form-events.js";
import type { Link } from "../link.js";
import { follow } from "../reactive.js";
import { View } from "../view.js";
import { progress } from "../work/index.js";
import { PARTS } from "./lesson-parts.js";
import { LessonSection } from "./lesson-section.js";
import { ReadingPlace } from "./reading-place.js";
import { SERIES_TITLE, SeriesPart } from "./series-part.js";
import { StartAgain } from "./start-again.js";

export class LessonView extends View {
  readonly problem: Problem;
  readonly #sections: LessonSection[];
  readonly #series = new SeriesPart(PARTS.length + 1, problemOf("bfs"));
  readonly #place: ReadingPlace;
  readonly #startAgain: StartAgain;

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    const part = link.count("part", progress.readingPosition.get()?.part ?? 1, 1, PARTS.length + 1);
    const linked = link.count("figure", part, 1, PARTS.length);
    this.#sections = PARTS.map(
      (one, index) =>
        new LessonSection(one, index + 1, problem, index + 1 === linked ? link : undefined),
    );
    this.#place = new ReadingPlace(this, [...this.#sections, this.#series], part);
    const works = this.#sections.flatMap(({ works }) => works);
    this.#startAgain = new StartAgain(this, works);
    follow(this, ...works);
    void this.#sections[linked - 1]?.hadImpossiblePath?.then((had) => had && this.warn(IMPOSSIBLE));
  }

  describe(): Description {
    const { part } = this.#place;
    const start = { view: "lesson", problem: this.problem.number, part };
    const described = this.#sections[part - 1]?.describe();
    // The address keeps a link's work while the reader reads on.
    const linked = this.#sections.findIndex(({ isLinked }) => isLinked) + 1;
    const figure = linked && linked !== part ? linked : undefined;
    const { fields } = (figure ? this.#sections[figure - 1]?.describe() : described) ?? {};
    return {
      ...described,
      fields: { ...start, figure, ...fields },
      isOwn: !linked,
      resumed: linked ? undefined : start,
      sent: { ...start, ...described?.sent },
      caveats: [
        `This shares only part ${part}, and none of your work in the others.`,
        ...(described?.caveats ?? []),
      ],
    };
  }

  override shareOptions(): TemplateResult {
    const titles = [...PARTS.map(({ title }) => title), SERIES_TITLE];
    const choose = (event: Event): void => {
      this.#place.choose(Number(valueOf(event)));
      this.pause();
    };
    return html`<label class="labelled">
      <span class="heading">Part</span>
      <select @change=${choose}>
        ${titles.map((title, index) => html`<option value=${index + 1} .selected=${live(index + 1 === this.#place.part)}>${`${index + 1}. ${title}`}</option>`)}
      </select>
    </label>`;
  }

  override pause(): void {
    this.#sections[this.#place.part - 1]?.pause();
  }

  protected override firstUpdated(): void {
    void this.#findPlace();
  }

  /** The players above a part have no height until they are drawn. */
  async #findPlace(): Promise<void> {
    const start = scrollY;
    await Promise.all(this.#sections.map((section) => section.drawn()));
    await new Promise(requestAnimationFrame);
    const isLinked = !!this.#sections[this.#place.part - 1]?.isLinked;
    if (this.isConnected) this.#place.start(start === 0 && scrollY > 0, isLinked);
  }

  protected override render(): TemplateResult {
    const to = (view: string): string => hashOf({ view, problem: this.problem.number });
    return html`${this.linkWarnings()}
      <article>
        <h1>From a game to a search with no queue</h1>
        <p class="lede">
          Ten short parts, about twenty minutes. Each asks one question before it explains. The
          arrays are yours to change: type in the field, or pick a cell and press − or +. This
          browser keeps your answers and your place.
        </p>
        ${this.#startAgain.template()} ${this.#sections} ${this.#series}
        <p>
          Then <a href=${to("practise")}>practise</a>, or break some
          <a href=${to("mistakes")}>famous wrong solutions</a>.
        </p>
      </article>`;
  }
}

customElements.define("site-lesson", LessonView);
