/** Offers the problem that a pasted example belongs to. */
import type { TemplateResult } from "lit";
import { numbered } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import type { SharingView } from "../problem-links.js";
import { type Entry, ownArrayOf } from "../work/index.js";

export function problemOffer(
  { problem: number, array }: NonNullable<Entry["offer"]>,
  view: SharingView,
): TemplateResult {
  const problem = numbered(number);
  const { array: name, params } = problem.format;
  const given = params.map(({ name }) => `${name} = ${array[name]}`).join(" and ");
  const open = (): void => {
    const own = ownArrayOf(problem);
    const entry = { array, notes: [] };
    own.enter(entry, own.current);
    const hasUse = view !== "proof" || problem.arguments.length > 0;
    location.hash = hashOf({ view: hasUse ? view : "watch", problem: number, ...array });
  };
  return html`<div class="note actions offer">
    <p>
      ${given ? `With ${given}, this is an example of` : `The name ${name} suggests`} problem
      ${number}, ${problem.title}.
    </p>
    <button class="primary" @click=${open}>Open it as ${number}</button>
  </div>`;
}
