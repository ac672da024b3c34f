/** Tells of other versions of the draft, and offers them. */
import { type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import type { Draft } from "../work/index.js";

export function notice(text: string, choices: Record<string, () => void>): TemplateResult {
  return html`<div class="note actions" role="alert">
    <p>${text}</p>
    ${Object.entries(choices).map(([label, choose]) => html`<button @click=${choose}>${label}</button>`)}
  </div>`;
}

/** `changed` is called after any choice. */
export function draftNotices(draft: Draft, changed: () => void): TemplateResult {
  const then = (action: () => void) => (): void => {
    action();
    changed();
  };
  const otherVersion = notice(
    "Another tab has written a different version of this draft. Both are kept.",
    {
      "Swap to the other": then(() => draft.swap()),
      "Keep only this one": then(() => draft.discardOtherVersion()),
    },
  );
  const replaced = notice("This code took the place of an earlier draft. Both are kept.", {
    "Swap to the earlier": then(() => draft.swapReplaced()),
    "Discard the earlier": then(() => draft.discardReplaced()),
  });
  return html`${draft.otherVersion === undefined ? nothing : otherVersion}${draft.hasReplaced ? replaced : nothing}`;
}
