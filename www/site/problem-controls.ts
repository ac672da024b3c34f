/** The controls that choose a problem or its solvers. */
import type { Problem, Solver } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { numbered, problemOf, problems } from "../catalogue/index.js";
import { html } from "../widgets/index.js";
import { valueOf } from "./form-events.js";
import { solverIds } from "./problem-lists.js";

/** It fires `choose`, with the problem as its `detail`. The router then opens the view on that. */
export const problemChoices = new EventTarget();

export const nameOf = ({ number, title }: Problem): string => `${number}. ${title}`;

export function problemChooser(chosen: Problem): TemplateResult {
  const option = (problem: Problem): TemplateResult =>
    html`<option value=${problem.number} .selected=${live(problem.number === chosen.number)}>
      ${nameOf(problem)}
    </option>`;
  const choose = (event: Event): unknown =>
    problemChoices.dispatchEvent(new CustomEvent("choose", { detail: numbered(valueOf(event)) }));
  return html`<select class="problem" aria-label="Problem" @change=${choose}>
    ${problems().map(option)}
  </select>`;
}

/** A button for each solver, grouped under the problem that it solves. */
export function solverButtons(
  among: Problem[],
  chosen: string[],
  choose: (id: string) => void,
): TemplateResult {
  const group = ({ number, question, solvers }: Problem): TemplateResult => {
    const title = `${question} LeetCode ${number}`;
    const button = ({ id, name, cost }: Solver): TemplateResult =>
      html`<button
        aria-pressed=${chosen.includes(id)}
        title="${title}. ${cost}"
        @click=${() => choose(id)}
      >
        ${name}
      </button>`;
    return html`<div class="labelled" role="group" aria-label=${title}>
      <p class="heading"><span>${question}</span> <b>${number}</b></p>
      <div class="segments">${solvers.map(button)}</div>
    </div>`;
  };
  return html`<div class="solvers">${among.map(group)}</div>`;
}

/** Buttons where there is room for them, and a list on a phone and in Present. */
export function solverChoice(
  among: Problem[],
  chosen: string,
  choose: (id: string) => void,
): TemplateResult {
  const group = ({ number, question, solvers }: Problem): TemplateResult =>
    html`<optgroup label="${question} LeetCode ${number}">
      ${solvers.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
    </optgroup>`;
  const { question, number } = problemOf(chosen);
  return html`<div class="solver-choice ${solverIds(among).length > 1 ? "" : "wide-only"}">
    ${solverButtons(among, [chosen], choose)}
    <div class="solver-list">
      <select aria-label="Solver" @change=${(event: Event) => choose(valueOf(event))}>
        ${among.map(group)}
      </select>
      <p class="heading">${question} <b>${number}</b></p>
    </div>
  </div>`;
}
