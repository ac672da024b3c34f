/** `#view=worksheet`: trace tables to fill in on paper, and their key, from a seed. */
import { type Frame, Recorder, exercise, solver } from "#engine/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { toArray } from "../../api/convert.js";
import { sourceOf } from "../../player/view/listing.js";
import type { Fields } from "../address.js";
import type { Link } from "../link.js";
import { randomSeed } from "../array/source.js";
import { QUESTIONS, answerText } from "../solvers.js";
import { View } from "../view.js";

type Row = [name: string, values: (string | number | null | undefined)[]];

interface Task {
  algorithm: string;
  round: number;
  instruction: string;
  rows: (frames: Frame[]) => Row[];
}

/** The variables after each cell is read. */
const afterEachCell =
  (...names: string[]) =>
  (frames: Frame[]): Row[] => {
    const visits = frames.filter(({ work }, step) => work > (frames[step - 1]?.work ?? 0));
    return names.map((name) => [name, visits.map(({ vars }) => vars[name])]);
  };

const STOPPING = "Include the turn on which it returns, and leave the rest blank.";
const TASKS: Task[] = [
  {
    algorithm: "greedy",
    round: 4,
    instruction: `Write the value as each turn of the loop ends. ${STOPPING}`,
    rows: afterEachCell("longest"),
  },
  {
    algorithm: "dp",
    round: 3,
    instruction: "Fill in both rows as they stand at the end.",
    rows: (frames) => frames.at(-1)?.scene.rows.map(({ name, values }) => [name, values]) ?? [],
  },
  {
    algorithm: "bfs",
    round: 6,
    instruction: `Write the values just after each cell is read. ${STOPPING}`,
    rows: afterEachCell("level", "currentMax", "nextMax"),
  },
];

function task(
  { algorithm, round, instruction, rows }: Task,
  number: number,
  seed: number,
  isKey: boolean,
): TemplateResult {
  const nums = Array.from(exercise(seed, round));
  const run = new Recorder(algorithm, nums).finish();
  const frames = Array.from({ length: run.length }, (_, step) => run.frame(step));
  const { answer, path } = run.result(toArray);
  run.free();

  const { name, problem } = solver(algorithm);
  const row = ([title, values]: Row, given: boolean): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${nums.map((_, cell) => html`<td class=${given ? "" : "answer"}>${given || isKey ? values[cell] : nothing}</td>`)}
    </tr>`;
  const blank = (text: string): TemplateResult =>
    html`<span class="blank answer">${isKey ? text : nothing}</span>`;
  return html`<section>
    <h2>${number}. ${name} <small>LeetCode ${problem}</small></h2>
    <pre tabindex="0"><code>${sourceOf(algorithm, "python")
      .replace(/^.*\n.*\n/, "")
      .replace(/^ {8}/gm, "")}</code></pre>
    <div>
      <p>${instruction}</p>
      <table>
        <tr>
          <th scope="row">i</th>
          ${nums.map((_, cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
        ${row(["nums", nums], true)} ${rows(frames).map((values) => row(values, false))}
      </table>
      <p>${QUESTIONS[problem]} ${blank(answerText(answer))}</p>
      <p>
        ${problem === 45 ? "A shortest path" : "A path"}, if there is one:
        ${blank(path?.join(" → ") ?? "none")}
      </p>
    </div>
  </section>`;
}

export class WorksheetView extends View {
  #seed: number;
  #isKey: boolean;

  constructor(link: Link) {
    super(link);
    this.#seed = link.count("seed", randomSeed());
    this.#isKey = link.choice("sheet", ["questions", "key"], "questions") === "key";
  }

  fields(): Fields {
    return { view: "worksheet", seed: this.#seed, sheet: this.#isKey ? "key" : "questions" };
  }

  protected override firstUpdated(): void {
    this.saveAddress();
  }

  #show(seed: number, isKey: boolean): void {
    [this.#seed, this.#isKey] = [seed, isKey];
    this.commit();
  }

  protected override render(): TemplateResult {
    const [seed, isKey] = [this.#seed, this.#isKey];
    return html`${this.linkProblems()}
      <div class="actions">
        <div class="segments" role="group" aria-label="Sheet">
          <button aria-pressed=${!isKey} @click=${() => this.#show(seed, false)}>Questions</button>
          <button aria-pressed=${isKey} @click=${() => this.#show(seed, true)}>Answer key</button>
        </div>
        <button @click=${() => this.#show(randomSeed(), isKey)}>New set</button>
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
        ${TASKS.map((item, index) => task(item, index + 1, seed, isKey))}
      </div>`;
  }
}

customElements.define("site-worksheet", WorksheetView);
