/** The lesson's last part, which leads to the rest of the series. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { LightElement } from "../light-element.js";

export const SERIES_TITLE = "Change one rule";

export class SeriesPart extends LightElement {
  readonly #number: number;
  readonly #taught: Problem;

  constructor(number: number, taught: Problem) {
    super();
    [this.#number, this.#taught] = [number, taught];
  }

  protected override render(): TemplateResult {
    const item = ({ number, title, variation }: Problem): TemplateResult =>
      html`<li>
        <a href=${hashOf({ view: "watch", problem: number })}>${number}. ${title}</a>
        <span>${variation}</span>
      </li>`;
    return html`<h2><span>${this.#number}</span> ${SERIES_TITLE}</h2>
      <p>
        All of this rested on one fact: a jump can be cut short, so what you can reach is a prefix.
        Each problem below changes one rule. Before you open one, guess whether a frontier is still
        enough, and whether its levels are still ranges.
      </p>
      <ul>
        ${problems()
          .filter((problem) => problem.format.id !== this.#taught.format.id)
          .map(item)}
      </ul>`;
  }
}

customElements.define("site-lesson-series", SeriesPart);
