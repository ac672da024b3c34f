/** Where a learner types an input to break a wrong solution, or asks for a hint. */
import type { Mistake } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { problemOf } from "../../catalogue/index.js";
import { html, scrollToStart, withCode } from "../../widgets/index.js";
import { LONGEST_FIELD } from "../fields.js";
import { valueOf } from "../form-events.js";
import type { LinkedWork, MistakeProgress } from "../work/index.js";
import { counterexampleText, placeholderOf } from "./attempt.js";

/** One character too many is enough to be refused. */
export const LONGEST_TYPED = LONGEST_FIELD + 1;

export function challengeForm(
  { solver, idea, hint }: Mistake,
  work: LinkedWork<MistakeProgress>,
  submit: (typed: string) => void,
): TemplateResult {
  const { typed = "", hinted = false } = work.get() ?? {};
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit(typed);
  };
  // A hint is no change to a link's work.
  const showHint = (): unknown => work.own.set({ ...work.own.get(), hinted: true });
  // A button of its own, away from Hint, so that a double click gives nothing away.
  const hintNote = html`<div class="note actions">
    <p>${withCode(hint)}</p>
    <button @click=${() => submit(counterexampleText(solver))}>Show me one</button>
  </div>`;
  return html`<p>${problemOf(solver.id).question} “${withCode(idea)}”</p>
    <div class="actions">
      <label class="labelled">
        <span class="heading">Find an array that breaks it</span>
        <textarea
          translate="no"
          rows="1"
          maxlength=${LONGEST_TYPED}
          placeholder=${placeholderOf(solver)}
          .value=${live(typed)}
          @input=${(event: Event) => work.amend({ typed: valueOf(event) })}
          @keydown=${submitOnEnter}
          @blur=${scrollToStart}
        ></textarea>
      </label>
      <button class="primary" @click=${() => submit(typed)}>Try it</button>
      <button aria-disabled=${hinted} @click=${showHint}>Hint</button>
    </div>
    <div aria-live="polite">${hinted ? hintNote : nothing}</div>`;
}
