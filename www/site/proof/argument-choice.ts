import type { Argument } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { isClaim, labelOf } from "../../catalogue/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { valueOf } from "../form-events.js";

/** A list of the rules and claims that the reader can test, if there are several. */
export function argumentChoice(
  among: Argument[],
  chosen: Argument,
  choose: (argument: Argument) => void,
): TemplateResult | typeof nothing {
  if (among.length < 2) return nothing;
  const option = (argument: Argument): TemplateResult =>
    html`<option value=${argument.id} .selected=${live(argument.id === chosen.id)}>
      ${isClaim(argument) ? argument.title : labelOf(solverNamed(argument.solver))}
    </option>`;
  const change = (event: Event): void =>
    choose(among.find(({ id }) => id === valueOf(event)) ?? chosen);
  return html`<label class="labelled argument-choice">
    <span class="heading">What to test</span>
    <select @change=${change}>
      ${among.map(option)}
    </select>
  </label>`;
}
