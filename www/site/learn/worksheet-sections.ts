/** The questions of a worksheet, each blank or with its answer. */
import type { Reasoning, Task } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { problemOf } from "../../catalogue/index.js";
import { type Language, sourceOf } from "../../player/index.js";
import { listingOf, solverNamed } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { bodyIn } from "./function-lines.js";

export interface Sheet {
  language: Language;
  isKey: boolean;
}

/** How many digits fit across the table. */
const ROW_CHARACTERS = 36;

function answerText(answer: boolean | number | null): string {
  return answer === null ? "unreachable" : String(answer);
}

function listing(algorithm: string, language: Language): TemplateResult {
  return html`<pre
    translate="no"
    tabindex="0"
  ><code>${sourceOf(bodyIn(listingOf(algorithm, language)))}</code></pre>`;
}

/** The array with rows to fill in under it, as several tables where one would be too wide for the page. */
function tables(nums: number[], rows: Task["rows"], isKey: boolean): TemplateResult[] {
  const widest = Math.max(
    2,
    ...[...nums, ...rows.flatMap(([, values]) => values)].map((value) => `${value}`.length),
  );
  const count = Math.ceil(nums.length / Math.floor(ROW_CHARACTERS / (widest + 1)));
  const across = Math.ceil(nums.length / count);
  const row = (
    cells: number[],
    [title, values]: [string, (string | number)[]],
    given: boolean,
  ): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td class=${given ? "" : "answer"}>${given || isKey ? values[cell] : nothing}</td>`)}
    </tr>`;
  return Array.from({ length: count }, (_, table) => {
    const cells = [...nums.keys()].slice(table * across, (table + 1) * across);
    return html`<table translate="no">
      <tr>
        <th scope="row">i</th>
        ${cells.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
      ${row(cells, ["nums", nums], true)} ${rows.map((values) => row(cells, values, false))}
    </table>`;
  });
}

export function traceSection(
  task: Task,
  number: number,
  { language, isKey }: Sheet,
): TemplateResult {
  const { algorithm, nums, instruction, rows, answer, path } = task;
  const problem = problemOf(algorithm);
  const blank = (text: string): TemplateResult =>
    html`<span class="blank answer">${isKey ? text : nothing}</span>`;
  return html`<section>
    <h2>${number}. ${solverNamed(algorithm).name} <small>LeetCode ${problem.number}</small></h2>
    ${listing(algorithm, language)}
    <div>
      <p>${instruction}</p>
      ${tables(nums, rows, isKey)}
      <p>${problem.question} ${blank(answerText(answer))}</p>
      <p>
        ${typeof answer === "boolean" ? "A path" : "A shortest path"}, if there is one:
        ${blank(path?.join(" → ") ?? "none")}
      </p>
    </div>
  </section>`;
}

export function reasoningSection(
  task: Reasoning,
  number: number,
  { language, isKey }: Sheet,
): TemplateResult {
  const { title, problem, listing: wrong, nums, question, answer } = task;
  const code =
    wrong &&
    html`<figure>
      <figcaption>Wrong solution</figcaption>
      ${listing(wrong, language)}
    </figure>`;
  return html`<section>
    <h2>${number}. ${title} <small>LeetCode ${problem}</small></h2>
    ${code ?? nothing}
    <div>
      <p>${question}</p>
      ${nums ? tables(nums, [], isKey) : nothing}
      <div class="answer ${isKey ? "model" : "ruled"}">
        ${isKey ? answer.map((paragraph) => html`<p>${withCode(paragraph)}</p>`) : nothing}
      </div>
    </div>
  </section>`;
}
