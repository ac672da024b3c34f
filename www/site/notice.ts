/** Tells of other versions of the user's work, and offers them. */
import { type TemplateResult, nothing } from "lit";
import { html } from "../widgets/index.js";
import { keepAddress } from "./address.js";
import type { LinkedWork } from "./work/index.js";

export function notice(
  text: string,
  choices: Record<string, () => void>,
  role?: "alert",
): TemplateResult {
  // A choice can bring another notice, which the second click of a double click would answer.
  const button = ([label, choose]: [string, () => void]): TemplateResult =>
    html`<button @click=${({ detail }: MouseEvent) => detail < 2 && choose()}>${label}</button>`;
  return html`<div class="note actions kept-versions" role=${role ?? nothing}>
    <p>${text}</p>
    <div class="actions">${Object.entries(choices).map(button)}</div>
  </div>`;
}

export function versionsNotice<T extends object>(
  work: LinkedWork<T>,
): TemplateResult | typeof nothing {
  const { latest } = work.replaced;
  const back = (): void => {
    keepAddress();
    work.uncover();
  };
  if (work.coversOwn)
    return notice("This came in a link. Your own work here is kept.", { "Back to mine": back });
  if (!latest || work.isLinked) return nothing;
  return notice("This took the place of your earlier work here. Both are kept.", {
    "Swap to the earlier": () => work.swapReplaced(),
    "Discard the earlier": () => work.replaced.remove(latest),
  });
}
