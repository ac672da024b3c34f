import type { Mistake, Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { valueOf } from "../form-events.js";

/** Every problem's mistakes, with a tick on those that the learner has broken. */
export function mistakeMenu(
  chosen: Mistake,
  isBroken: (mistake: Mistake) => boolean,
  choose: (mistake: Mistake) => void,
): TemplateResult {
  const listed = problems().filter(({ mistakes }) => mistakes.length > 0);
  const all = listed.flatMap(({ mistakes }) => mistakes);
  const option = (mistake: Mistake): TemplateResult => {
    const { id, name } = mistake.solver;
    return html`<option value=${id} .selected=${live(mistake === chosen)}>
      ${isBroken(mistake) ? `${name} ✓` : name}
    </option>`;
  };
  const group = ({ question, number, mistakes }: Problem): TemplateResult =>
    html`<optgroup label="${question} LeetCode ${number}">${mistakes.map(option)}</optgroup>`;
  const change = (event: Event): void =>
    choose(all.find(({ solver }) => solver.id === valueOf(event)) ?? chosen);
  const heading = `Wrong solution (${all.filter(isBroken).length} of ${all.length} broken)`;
  return html`<label class="labelled">
    <span class="heading">${heading}</span>
    <select @change=${change}>
      ${listed.map(group)}
    </select>
  </label>`;
}
