/** What is said once a wrong solution is broken: its fault, and its repair. */
import type { Mistake } from "#generated/glue.js";
import { repairs } from "#generated/listings.js";
import { diffLines } from "diff";
import type { TemplateResult } from "lit";
import { type Language, sourceOf } from "../../player/index.js";
import { listingOf } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { copyButton } from "../copy-button.js";

/** Only the lines that change, since the whole listing is beside them. */
function changes(wrong: string, repaired: string): TemplateResult[] {
  const hunks = diffLines(wrong, repaired);
  const linesOf = (value: string): string[] => value.trimEnd().split("\n");
  const changed = hunks
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ value }) => linesOf(value));
  const depth = Math.min(...changed.filter(Boolean).map((line) => line.search(/\S/)));
  return hunks.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed)
      return index > 0 && index < hunks.length - 1 ? [html`<span>…</span>`] : [];
    const lines = linesOf(value).map((line) => line.slice(depth));
    return lines.map((line) => (added ? html`<ins>${line}</ins>` : html`<del>${line}</del>`));
  });
}

export function diagnosis({ solver, fix }: Mistake, language: Language): TemplateResult {
  const repaired = repairs[solver.id]?.[language] ?? "";
  return html`<section class="diagnosis">
    <h2>Why it fails</h2>
    <p>${withCode(solver.why)} The faulty line is underlined in the listing.</p>
    <h2>The fix</h2>
    <p>${fix}</p>
    <pre
      translate="no"
      class="diff"
      tabindex="0"
    ><code>${changes(sourceOf(listingOf(solver.id, language)), repaired)}</code></pre>
    ${copyButton("Copy the repaired code", () => repaired)}
  </section>`;
}
