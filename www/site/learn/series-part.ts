/** The lesson's last part, which leads to the rest of the series. */
import type { Closing, Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { LightElement } from "../light-element.js";
import { lessonOf } from "./course.js";

export class SeriesPart extends LightElement {
  readonly number: number;
  readonly content: Closing;
  /** Those after the problems that the lesson teaches. */
  readonly problems: Problem[];

  constructor(taught: Problem) {
    super();
    this.content = lessonOf(taught).closing;
    this.number = this.content.number;
    const last = problems().findLastIndex(({ format }) => format.id === taught.format.id);
    this.problems = problems().slice(last + 1);
  }

  protected override render(): TemplateResult {
    const item = ({ number, title, variation }: Problem): TemplateResult =>
      html`<li>
        <a href=${hashOf({ view: "lesson", problem: number })}>${number}. ${title}</a>
        <span>${variation}</span>
      </li>`;
    return html`<h2><span>${this.number}</span> ${this.content.title}</h2>
      <p>${this.content.text}</p>
      <ul ?hidden=${this.problems.length === 0}>
        ${this.problems.map(item)}
      </ul>`;
  }
}

customElements.define("site-lesson-series", SeriesPart);
