/** The lesson's last part, which leads to the rest of the series. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { LightElement } from "../light-element.js";

export const SERIES_TITLE = "Change one rule";
export const SERIES_OPENING =
  "All of this rested on one fact: a jump can be cut short. Each problem below changes one rule. Guess whether a frontier is still enough, and whether its levels are still ranges.";

export class SeriesPart extends LightElement {
  readonly number = 10;
  readonly #taught: Problem;

  constructor(taught: Problem) {
    super();
    this.#taught = taught;
  }

  get problems(): Problem[] {
    return problems().filter((problem) => problem.format.id !== this.#taught.format.id);
  }

  protected override render(): TemplateResult {
    const item = ({ number, title, variation }: Problem): TemplateResult =>
      html`<li>
        <a href=${hashOf({ view: "watch", problem: number })}>${number}. ${title}</a>
        <span>${variation}</span>
      </li>`;
    return html`<h2><span>${this.number}</span> ${SERIES_TITLE}</h2>
      <p>${SERIES_OPENING}</p>
      <ul>
        ${this.problems.map(item)}
      </ul>`;
  }
}

customElements.define("site-lesson-series", SeriesPart);
