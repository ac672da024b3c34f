/** What the checker is doing or has found. A verdict always comes first. */
import { type TemplateResult, nothing } from "lit";
import {
  CODE_LANGUAGES,
  type CodeLanguage,
  type Solution,
  type Submission,
  type Verdict,
} from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import { report } from "./report.js";

/** What was submitted, and what was made of it. */
export interface Reading {
  submission: Submission;
  solution: Solution;
}

export type Status =
  | { state: "idle" | "stopped" }
  | { state: "running"; activity: string; progress?: number }
  | { state: "failed"; message: string; retry?: () => void }
  | ({ state: "read"; verdict?: Verdict } & Reading);

function assumptions({ submission, solution }: Reading, wasChecked: boolean): TemplateResult {
  const { problem, language, candidates, chosen } = solution;
  const notes = [
    language !== submission.language &&
      `This is ${CODE_LANGUAGES[language].name}, so the language was switched.`,
    problem.number !== submission.problem.number &&
      `This solves problem ${problem.number}, so the problem was switched.`,
    chosen &&
      candidates.length > 1 &&
      html`Of ${candidates.length} functions that could be meant,
        <code translate="no">${chosen.definition.name}</code> on line ${chosen.definition.line} was
        ${wasChecked ? "checked" : "run"}.`,
  ];
  return html`${notes.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}`;
}

export function statusTemplate(
  status: Status,
  code: string,
  language: CodeLanguage,
): TemplateResult {
  const idle = html`<p class="lede">
    Your code runs only when you ask, in this browser, and is sent nowhere.
    ${status.state === "idle" ? CODE_LANGUAGES[language].caveat : nothing}
  </p>`;
  switch (status.state) {
    case "idle":
      return idle;
    case "stopped":
      return html`<p>Stopped.</p>`;
    case "failed":
      return html`<p class="error">${status.message}</p>
        ${status.retry ? html`<p><button @click=${status.retry}>Try again</button></p>` : nothing}`;
    case "running":
      return html`<p>${status.activity}…</p>
        <progress aria-label=${status.activity} value=${status.progress ?? nothing}></progress>`;
    case "read": {
      const { verdict, solution, submission } = status;
      const found = verdict ? report(verdict, solution, code !== submission.code) : idle;
      return html`${found}${assumptions(status, !!verdict)}`;
    }
  }
}
