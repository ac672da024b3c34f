/** Stands in for a view that has nothing for the chosen problem, and keeps that choice. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { html } from "../widgets/index.js";
import type { Description } from "./description.js";
import { hashOf } from "./fields.js";
import type { Link } from "./link.js";
import { Presenter } from "./present/presenter.js";
import { nameOf } from "./problem-controls.js";
import { statement } from "./statement.js";
import { View } from "./view.js";

export class LackingView extends View {
  override readonly presenter = new Presenter(
    this,
    { height: () => 480, focus: () => undefined },
    false,
  );
  readonly problem: Problem;
  readonly #name: string;
  readonly #lack: string;

  constructor(link: Link, problem: Problem, name: string, lack: string) {
    super(link);
    [this.problem, this.#name, this.#lack] = [problem, name, lack];
  }

  describe(): Description {
    return { fields: { view: this.#name, problem: this.problem.number } };
  }

  protected override render(): TemplateResult {
    const { number, variation } = this.problem;
    const to = (view: string, problem = number): string => hashOf({ view, problem });
    return html`${this.linkWarnings()}${this.presenter.template()}
      <section class="card">
        <h1>${`Problem ${number} has ${this.#lack}`}</h1>
        <p class="lede">${`${nameOf(this.problem)}: ${variation}`}</p>
        ${statement(this.problem)}
        <p>
          You can <a href=${to("watch")}>watch its solver</a>, or
          <a href=${to("check")}>check your own code</a>. Or
          <a href=${to(this.#name, 45)}>change to problem 45</a>, which it builds on.
        </p>
      </section>`;
  }
}

customElements.define("site-lacking", LackingView);
