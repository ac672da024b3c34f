/** The questions of a worksheet, each blank or with its answer. */
import type { Reasoning, Task } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { numbered, problemOf } from "../../catalogue/index.js";
import { type Language, sourceOf } from "../../player/index.js";
import { listingOf, solverNamed } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { argumentsOf, inputText } from "../check/input-text.js";
import { courseOf } from "./course.js";
import { bodyIn } from "./function-lines.js";

export interface Sheet {
  language: Language;
  isKey: boolean;
}

/** How many digits fit across the table. */
const ROW_CHARACTERS = 36;

function answerText(answer: boolean | number | null): string {
  return answer === null ? "impossible" : String(answer);
}

function listing(algorithm: string, language: Language): TemplateResult {
  return html`<pre
    translate="no"
    tabindex="0"
  ><code>${sourceOf(bodyIn(listingOf(algorithm, language)))}</code></pre>`;
}

type Row = [name: string, values: (string | number)[]];

/** Rows to fill in, under the array if it is `given`, as several tables where one would be too wide. */
function tables(given: Row | undefined, rows: Row[], isKey: boolean): TemplateResult[] {
  const [, nums = []] = given ?? rows[0] ?? [];
  const widest = Math.max(
    2,
    ...[...nums, ...rows.flatMap(([, values]) => values)].map((value) => `${value}`.length),
  );
  const count = Math.ceil(nums.length / Math.floor(ROW_CHARACTERS / (widest + 1)));
  const across = Math.ceil(nums.length / count);
  const row = (cells: number[], [title, values]: Row, isGiven: boolean): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td class=${isGiven ? "" : "answer"}>${isGiven || isKey ? values[cell] : nothing}</td>`)}
    </tr>`;
  return Array.from({ length: count }, (_, table) => {
    const cells = [...nums.keys()].slice(table * across, (table + 1) * across);
    return html`<table translate="no">
      <tr>
        <th scope="row">i</th>
        ${cells.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
      ${given ? row(cells, given, true) : nothing}
      ${rows.map((values) => row(cells, values, false))}
    </table>`;
  });
}

export function traceSection(
  task: Task,
  number: number,
  { language, isKey }: Sheet,
): TemplateResult {
  const { algorithm, input, cells, instruction, rows, answer, path } = task;
  const problem = problemOf(algorithm);
  const { worksheet } = courseOf(problem);
  const named = argumentsOf(problem, input).filter(
    ([name]) => !cells || name !== problem.format.array,
  );
  const given = named.map((argument) => argument.join(" = ")).join(", ");
  const blank = (text: string): TemplateResult =>
    html`<span class="blank answer">${isKey ? text : nothing}</span>`;
  return html`<section>
    <h2>${number}. ${solverNamed(algorithm).name} <small>LeetCode ${problem.number}</small></h2>
    ${listing(algorithm, language)}
    <div>
      <p>${withCode(instruction)}</p>
      ${given ? html`<p><code translate="no" class="array">${given}</code></p>` : nothing}
      ${tables(cells ? [problem.format.array, cells] : undefined, rows, isKey)}
      <p>${problem.question} ${blank(answerText(answer))}</p>
      <p>${worksheet.path}, if there is one: ${blank(path?.join(worksheet.separator) ?? "none")}</p>
    </div>
  </section>`;
}

export function reasoningSection(
  task: Reasoning,
  number: number,
  { language, isKey }: Sheet,
): TemplateResult {
  const { title, problem, listing: wrong, nums, question, example } = task;
  const on = example && `On ${inputText(numbered(problem), example)} `;
  const answer = task.answer.map((paragraph, at) => (on && at === 0 ? on + paragraph : paragraph));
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
      <p>${withCode(question)}</p>
      ${nums ? tables(["nums", nums], [], isKey) : nothing}
      <div class="answer ${isKey ? "model" : "ruled"}">
        ${isKey ? answer.map((paragraph) => html`<p>${withCode(paragraph)}</p>`) : nothing}
      </div>
    </div>
  </section>`;
}
