/** `#view=lesson`: the explorable essay. */
import type { TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { problemOf } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import type { Fields } from "../address.js";
import type { Link } from "../link.js";
import { type Shareable, View } from "../view.js";
import { progress } from "../work/index.js";
import { PARTS } from "./lesson-parts.js";
import { LessonSection } from "./lesson-section.js";
import { readingPosition, scrollToPart } from "./reading-position.js";
import { SeriesPart } from "./series-part.js";
import { StartAgain } from "./start-again.js";

const newSections = (): LessonSection[] =>
  PARTS.map((part, index) => new LessonSection(part, index + 1));

export class LessonView extends View {
  @state() private sections = newSections();
  readonly #series = new SeriesPart(PARTS.length + 1, problemOf("bfs"));
  #part: number;
  readonly #startAgain = new StartAgain(
    this,
    [progress.lessonGame, ...PARTS.map((_, index) => progress.part(index + 1))],
    () => (this.sections = newSections()),
  );
  readonly #scrolled = (): void => {
    const position = readingPosition([...this.sections, this.#series]);
    progress.readingPosition.set(position);
    this.#part = position.part;
    this.saveAddress();
  };

  constructor(link: Link) {
    super(link);
    this.#part = link.count("part", progress.readingPosition.get()?.part ?? 1, 1, PARTS.length + 1);
  }

  fields(): Fields {
    return { view: "lesson", part: this.#part };
  }

  override shareable(): Shareable {
    const embed = this.sections[this.#part - 1]?.embed;
    return embed ? { embed, caveat: `The snippets hold the figure of part ${this.#part}.` } : {};
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("scroll", this.#scrolled);
  }

  protected override firstUpdated(): void {
    void this.#findPlace();
  }

  /** The players above a part have no height until they are drawn. */
  async #findPlace(): Promise<void> {
    const start = scrollY;
    await Promise.all(this.sections.map((section) => section.drawn));
    await new Promise(requestAnimationFrame);
    if (!this.isConnected) return;
    const readerMoved = start === 0 && scrollY > 0;
    if (!readerMoved) scrollToPart([...this.sections, this.#series], this.#part);
    addEventListener("scroll", this.#scrolled, { passive: true });
  }

  protected override render(): TemplateResult {
    return html`${this.linkWarnings()}
      <article>
        <h1>From a game to a search with no queue</h1>
        <p class="lede">
          Ten short parts, about twenty minutes. Each asks one question before it explains. The
          arrays are yours to change: type in the field, or pick a cell and press − or +. This
          browser keeps your answers and your place.
        </p>
        ${this.#startAgain.template()} ${this.sections} ${this.#series}
        <p>
          Then <a href="#view=practise">practise</a>, or break some
          <a href="#view=mistakes">famous wrong solutions</a>.
        </p>
      </article>`;
  }
}

customElements.define("site-lesson", LessonView);
