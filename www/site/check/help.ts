/** The help that follows a failing verdict, a step at a time: a hint, a fix, and applying it. */
import type { Mistake } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { grouped } from "../../common/index.js";
import { type Fix, type Suspect, failingCaseOf } from "../../runner/index.js";
import { withNames } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { typedText } from "../array/typed.js";
import { diffTemplate } from "../diff.js";
import { hashOf } from "../fields.js";
import type { Help } from "./fix-search.js";
import type { Judged } from "./status.js";
import { items } from "./work-report.js";

const SEARCHING = "Looking for the faulty line";

/** A link that asks its reader to find the fault has none. */
export interface FixActions {
  show(this: void): void;
  apply(this: void, fix: Fix): void;
}

function hintOf(suspects: Suspect[]): string {
  const place = ({ line, missing }: Suspect): string =>
    missing ? `at what is missing just ${missing} line ${line}` : `at line ${line}`;
  const changes = suspects.length > 1 ? "Two small changes" : "One small change";
  return `Look ${[...new Set(suspects.map(place))].join(", and ")}. ${changes} there made every answer right in our tests.`;
}

function fixTemplate({ solution }: Judged, fix: Fix): TemplateResult {
  const tested = `With this change it gave the right answer on all ${grouped(fix.arrays)} arrays of the check, of up to ${items(solution.problem, fix.largest)}.`;
  const rest = fix.isSlow
    ? "It is then right, but too slow. The next check will show where."
    : "That is good evidence, not a proof.";
  return html`${diffTemplate(solution.code, fix.solution.code, 1)}
    <p>${`${tested} ${rest}`}</p>`;
}

function knownMistake(
  { verdict }: Judged,
  { solver, fix }: Mistake,
  quotesFix: boolean,
): TemplateResult {
  const { format } = solver;
  const input = failingCaseOf(verdict)?.input;
  const nums = input && typedText(format, withNames(format, input), "");
  const evidence =
    verdict.kind === "wrong"
      ? "On every array tried, your answers match a known mistake:"
      : "Its work runs away on the same kinds of array as that of a known mistake:";
  return html`<p>
    ${evidence}
    <a href=${hashOf({ view: "mistakes", mistake: solver.id, nums })}>${solver.name}</a>.
    ${quotesFix ? withCode(`There, the fix is: “${fix}”`) : nothing}
  </p>`;
}

function outcomeOf(judged: Judged, help: Help, actions: FixActions | undefined): TemplateResult {
  switch (help.state) {
    case "searching":
      return html`<p class="searching">
        <span>${`${SEARCHING}…`}</span>
        <progress aria-label=${SEARCHING} value=${help.progress ?? nothing}></progress>
      </p>`;
    case "stopped":
      return html`<p class="note">
        The search for the faulty line was stopped. Check starts it again.
      </p>`;
    case "failed":
      return html`<p class="error">
        ${`The search for the faulty line could not be finished. ${help.message}`}
      </p>`;
  }
  const { fix, tried, showsFix } = help;
  if (!fix)
    return html`<p>
      ${tried > 0 ? `No small edit makes it pass: we tried ${grouped(tried)}. So the idea may be wrong, or it may need a larger change.` : "We could not search this code for a small edit. It may be too long for our search, or written in a way that we can't edit."}
    </p>`;
  // One button does both steps, so that it keeps the focus. A double click must not take both.
  const press = ({ detail }: MouseEvent): unknown =>
    detail < 2 && (showsFix ? actions?.apply(fix) : actions?.show());
  return html`<div class="hint">
    <p><b>Hint.</b> ${hintOf(fix.suspects)}</p>
    ${showsFix && actions ? fixTemplate(judged, fix) : nothing}
    ${actions ? html`<button class=${showsFix ? "primary" : ""} @click=${press}>${showsFix ? "Apply the fix" : "Show a fix"}</button>` : nothing}
  </div>`;
}

/** A known mistake's page shows its fix. So where the fix is to be found, it is named only if there is no hint. */
export function helpTemplate(
  judged: Judged,
  help: Help | undefined,
  actions?: FixActions,
): TemplateResult {
  const { mistake } = judged.verdict;
  const isInVain = help ? help.state === "done" && !help.fix : !failingCaseOf(judged.verdict);
  return html`${help ? outcomeOf(judged, help, actions) : nothing}
  ${mistake && (actions || isInVain) ? knownMistake(judged, mistake, isInVain && !!actions) : nothing}`;
}
