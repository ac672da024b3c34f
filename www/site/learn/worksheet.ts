/** `#view=worksheet`: trace tables to fill in on paper, and their key, from a seed. */
import { type Task, solver, worksheet } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { sourceOf } from "../../player/index.js";
import { listingOf } from "../../solvers/index.js";
import type { Fields } from "../address.js";
import { randomSeed } from "../array/source.js";
import type { Link } from "../link.js";
import { answerText, problemOf } from "../problems.js";
import { View } from "../view.js";

function task(
  { algorithm, nums, instruction, rows, answer, path }: Task,
  number: number,
  isKey: boolean,
): TemplateResult {
  const problem = problemOf(algorithm);
  // The lines of the class and of the signature are left out, and so is their indentation.
  const body = sourceOf(listingOf(algorithm, "python").slice(2)).replace(/^ {8}/gm, "");
  const row = ([title, values]: [string, (string | number)[]], given: boolean): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${nums.map((_, cell) => html`<td class=${given ? "" : "answer"}>${given || isKey ? values[cell] : nothing}</td>`)}
    </tr>`;
  const blank = (text: string): TemplateResult =>
    html`<span class="blank answer">${isKey ? text : nothing}</span>`;
  return html`<section>
    <h2>${number}. ${solver(algorithm).name} <small>LeetCode ${problem.number}</small></h2>
    <pre tabindex="0"><code>${body}</code></pre>
    <div>
      <p>${instruction}</p>
      <table>
        <tr>
          <th scope="row">i</th>
          ${nums.map((_, cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
        ${row(["nums", nums], true)} ${rows.map((values) => row(values, false))}
      </table>
      <p>${problem.question} ${blank(answerText(answer))}</p>
      <p>${problem.pathName}, if there is one: ${blank(path?.join(" → ") ?? "none")}</p>
    </div>
  </section>`;
}

export class WorksheetView extends View {
  @state() private seed: number;
  @state() private isKey: boolean;

  constructor(link: Link) {
    super(link);
    this.seed = link.count("seed", randomSeed());
    this.isKey = link.choice("sheet", ["questions", "key"], "questions") === "key";
  }

  fields(): Fields {
    return { view: "worksheet", seed: this.seed, sheet: this.isKey ? "key" : "questions" };
  }

  protected override firstUpdated(): void {
    this.saveAddress();
  }

  protected override render(): TemplateResult {
    const [seed, isKey] = [this.seed, this.isKey];
    return html`${this.linkComplaints()}
      <div class="actions">
        <div class="segments" role="group" aria-label="Sheet">
          <button aria-pressed=${!isKey} @click=${() => (this.isKey = false)}>Questions</button>
          <button aria-pressed=${isKey} @click=${() => (this.isKey = true)}>Answer key</button>
        </div>
        <button @click=${() => (this.seed = randomSeed())}>New set</button>
        <button class="primary" @click=${() => print()}>Print</button>
      </div>
      <div class="card paper">
        <div class="title">
          <h1>Jump Game ${isKey ? "answer key" : "worksheet"}, set ${seed}</h1>
          ${isKey ? html`<p>Other paths may be right too.</p>` : html`<p>Name <span class="blank"></span></p>`}
        </div>
        <p>
          Start on index 0. From index <code>i</code> you may jump forward any distance up to
          <code>nums[i]</code>.
        </p>
        ${worksheet(seed).map((item, index) => task(item, index + 1, isKey))}
      </div>`;
  }
}

customElements.define("site-worksheet", WorksheetView);
