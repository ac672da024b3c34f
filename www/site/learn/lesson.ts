/** `#view=lesson`: the explorable essay. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { html } from "../../widgets/index.js";
import { IMPOSSIBLE } from "../answers.js";
import type { Description } from "../description.js";
import { hashOf } from "../fields.js";
import { valueOf } from "../form-events.js";
import type { Link } from "../link.js";
import { Presenter } from "../present/presenter.js";
import { startPresenting } from "../present/session.js";
import { follow } from "../reactive.js";
import type { Saver } from "../share/saver.js";
import { View } from "../view.js";
import { progress } from "../work/index.js";
import { coursePath } from "./course-path.js";
import { headingOf, lessonOf } from "./course.js";
import { LessonPresentation } from "./lesson-presentation.js";
import { LessonSection } from "./lesson-section.js";
import { ReadingPlace } from "./reading-place.js";
import { SeriesPart } from "./series-part.js";
import { StartAgain } from "./start-again.js";

export class LessonView extends View {
  readonly problem: Problem;
  override readonly presenter: Presenter;
  readonly #sections: LessonSection[];
  readonly #series: SeriesPart;
  readonly #place: ReadingPlace;
  readonly #presentation: LessonPresentation;
  readonly #startAgain: StartAgain;

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    const [{ parts }, { position }] = [lessonOf(problem), progress.lesson(problem.format)];
    const part = link.count("part", position.get()?.part ?? 1, 1, parts.length + 1);
    const linked = link.count("figure", part, 1, parts.length + 1);
    this.#series = new SeriesPart(problem);
    this.#sections = parts.map(
      (one) => new LessonSection(one, problem, one.number === linked ? link : undefined),
    );
    const all = [...this.#sections, this.#series];
    this.#place = new ReadingPlace(this, all, part, position);
    this.#presentation = new LessonPresentation(all, this.#place, () => this.#partChoice());
    this.presenter = new Presenter(this, this.#presentation);
    const works = this.#sections.flatMap(({ works }) => works);
    this.#startAgain = new StartAgain(() => works);
    follow(this, ...works);
    void this.#numbered(linked)?.hadImpossiblePath?.then((had) => had && this.warn(IMPOSSIBLE));
  }

  #numbered(part: number): LessonSection | undefined {
    return this.#sections.find(({ number }) => number === part);
  }

  describe(): Description {
    const { part } = this.#place;
    const start = { view: "lesson", problem: this.problem.number, part };
    const described = this.#numbered(part)?.describe();
    const { hasQuestion, title } = this.#numbered(part)?.content ?? {};
    const named = title && !hasQuestion ? `“${title}”` : `part ${part}`;
    // The address keeps a link's work while the reader reads on.
    const linked = this.#sections.find(({ isLinked }) => isLinked)?.number;
    const figure = linked && linked !== part ? linked : undefined;
    const { fields } = (figure ? this.#numbered(figure)?.describe() : described) ?? {};
    return {
      ...described,
      fields: { ...start, figure, ...fields },
      isOwn: !linked,
      resumed: linked ? undefined : start,
      sent: { ...start, ...described?.sent },
      caveats: [
        `This shares only ${named}, and none of your work in the other parts.`,
        ...(described?.caveats ?? []),
      ],
    };
  }

  override shareOptions(saver: Saver): TemplateResult {
    const save = (): Promise<void> =>
      saver.save(`jump-game-${this.problem.number}-lesson.pptx`, async (report) =>
        (await import("./lesson-deck.js")).lessonDeck(
          this.problem,
          this.#sections,
          this.#series,
          report,
        ),
      );
    return html`<div class="actions">
        <button aria-disabled=${saver.busy} @click=${save}>Save the lesson as slides</button>
        <span class="heading">Every part in one deck (.pptx), on the arrays that it has now.</span>
      </div>
      <label class="labelled"><span class="heading">Part</span>${this.#partChoice()}</label>`;
  }

  override pause(): void {
    this.#numbered(this.#place.part)?.pause();
  }

  override handleKey(event: KeyboardEvent): void {
    this.#presentation.handleKey(event);
  }

  #partChoice(): TemplateResult {
    const option = (number: number, title: string): TemplateResult =>
      html`<option value=${number} .selected=${live(number === this.#place.part)}>
        ${title}
      </option>`;
    const choose = (event: Event): void => {
      this.#place.choose(Number(valueOf(event)));
      this.pause();
    };
    return html`<select aria-label="Part" @change=${choose}>
      ${this.#sections.map(({ content }) => option(content.number, headingOf(content)))}
      ${option(this.#series.number, `${this.#series.number}. ${this.#series.content.title}`)}
    </select>`;
  }

  protected override firstUpdated(): void {
    void this.#findPlace();
  }

  /** The players above a part have no height until they are drawn. */
  async #findPlace(): Promise<void> {
    const start = scrollY;
    await Promise.all(this.#sections.map((section) => section.drawn()));
    await new Promise(requestAnimationFrame);
    const isLinked = !!this.#numbered(this.#place.part)?.isLinked;
    if (this.isConnected) this.#place.start(start === 0 && scrollY > 0, isLinked);
  }

  protected override render(): TemplateResult {
    const to = (view: string): string => hashOf({ view, problem: this.problem.number });
    const { title, lede } = lessonOf(this.problem);
    return html`${this.linkWarnings()}${this.presenter.template()}
      <article>
        ${coursePath(this.problem)}
        <h1>${title}</h1>
        <p class="lede">
          ${lede} Each asks one question before it explains. The arrays are yours to change, and
          this browser keeps your answers and your place.
        </p>
        ${this.#startAgain.template(html`<button class="narrow-only" @click=${startPresenting}>Present</button>`)}
        ${this.#sections} ${this.#series}
        <p>
          Now <a href=${to("check")}>write it yourself</a>, <a href=${to("practise")}>practise</a>,
          or break some <a href=${to("mistakes")}>famous wrong solutions</a>.
        </p>
      </article>`;
  }
}

customElements.define("site-lesson", LessonView);
