import type { Mistake, Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { problemOf, problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { valueOf } from "../form-events.js";
import { siblingsOf } from "../problem-lists.js";
import { mistakesOf } from "./course.js";

/** Every problem's mistakes, with a tick on those that the learner has broken. */
export function mistakeMenu(
  chosen: Mistake,
  isBroken: (mistake: Mistake) => boolean,
  choose: (mistake: Mistake) => void,
): TemplateResult {
  const all = problems().flatMap(mistakesOf);
  const own = siblingsOf(problemOf(chosen.solver.id)).flatMap(mistakesOf);
  const option = (mistake: Mistake): TemplateResult => {
    const { id, name } = mistake.solver;
    return html`<option value=${id} .selected=${live(mistake === chosen)}>
      ${isBroken(mistake) ? `${name} ✓` : name}
    </option>`;
  };
  const group = (problem: Problem): TemplateResult =>
    html`<optgroup label="${problem.question} LeetCode ${problem.number}">
      ${mistakesOf(problem).map(option)}
    </optgroup>`;
  const change = (event: Event): void =>
    choose(all.find(({ solver }) => solver.id === valueOf(event)) ?? chosen);
  const heading = `Wrong solution (${own.filter(isBroken).length} of ${own.length} broken)`;
  return html`<label class="labelled">
    <span class="heading">${heading}</span>
    <select @change=${change}>
      ${problems().map(group)}
    </select>
  </label>`;
}
