/** The controls that choose a problem or its solvers. */
import type { Problem, SolverSummary } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { labelOf, numbered, problemOf, problems } from "../catalogue/index.js";
import { solverNamed } from "../solvers/index.js";
import { html } from "../widgets/index.js";
import { valueOf } from "./form-events.js";
import type { SolverGroup } from "./problem-lists.js";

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

const titleOf = ({ heading, number }: SolverGroup): string =>
  number ? `${heading} (LeetCode ${number})` : heading;

/** A button for each solver, under its group's heading. */
export function solverButtons(
  groups: SolverGroup[],
  chosen: string[],
  choose: (id: string) => void,
): TemplateResult[] {
  const button = ({ id, name, cost }: SolverSummary): TemplateResult =>
    html`<button aria-pressed=${chosen.includes(id)} title=${cost} @click=${() => choose(id)}>
      ${name}
    </button>`;
  return groups.map(
    (group) =>
      html`<div class="labelled" role="group" aria-label=${titleOf(group)}>
        <p class="heading"><span>${group.heading}</span> <b>${group.number}</b></p>
        <div class="segments">${group.solvers.map(button)}</div>
      </div>`,
  );
}

/** `blank` is a first option, which stands for none of them. */
export function solverSelect(
  label: string,
  groups: SolverGroup[],
  chosen: string | undefined,
  choose: (id: string) => void,
  blank?: TemplateResult,
): TemplateResult {
  const option = (solver: SolverSummary): TemplateResult =>
    html`<option value=${solver.id} .selected=${live(solver.id === chosen)}>
      ${labelOf(solver)}
    </option>`;
  return html`<select aria-label=${label} @change=${(event: Event) => choose(valueOf(event))}>
    ${blank}
    ${groups.map((group) => html`<optgroup label=${titleOf(group)}>${group.solvers.map(option)}</optgroup>`)}
  </select>`;
}

/** Buttons where there is room for them, and one list on a phone and in Present. */
export function solverChoice(
  groups: SolverGroup[],
  chosen: string,
  choose: (id: string) => void,
  wrong: SolverGroup[] = [],
): TemplateResult {
  const { question, number } = problemOf(chosen);
  const all = [...groups, ...wrong];
  const isWrong = solverNamed(chosen).wrong;
  const none = html`<option value="" disabled .selected=${live(!isWrong)}>Choose</option>`;
  const mistakes = html`<div class="labelled mistakes ${isWrong ? "chosen" : ""}">
    <p class="heading">Wrong on purpose</p>
    ${solverSelect("Wrong on purpose", wrong, chosen, choose, none)}
  </div>`;
  return html`<div class="solver-choice">
    <div class="solvers">
      ${solverButtons(groups, [chosen], choose)}${wrong.length > 0 ? mistakes : nothing}
    </div>
    <div class="solver-list">
      ${solverSelect("Solver", all, chosen, choose)}
      <p class="heading">${question} <b>${number}</b></p>
    </div>
  </div>`;
}
