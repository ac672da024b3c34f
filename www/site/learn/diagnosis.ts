/** What is shown once a wrong solution is broken: its fault, its repair, and both runs. */
import { type Mistake, solver } from "#generated/glue.js";
import { repairs } from "#generated/listings.js";
import { type Change, diffLines } from "diff";
import { type TemplateResult, html } from "lit";
import type { JumpGameElement } from "../../api/element.js";
import { type Language, sourceOf } from "../../player/index.js";
import { listingOf } from "../../solvers/index.js";
import { withCode } from "../../widgets/index.js";
import { copyButton } from "../copy-button.js";

function changed({ added, removed, value }: Change): TemplateResult[] {
  const lines = value.trimEnd().split("\n");
  return lines.map((line) => {
    const text = `${line}\n`;
    return added
      ? html`<ins>${text}</ins>`
      : removed
        ? html`<del>${text}</del>`
        : html`<span>${text}</span>`;
  });
}

export function diagnosis(
  mistake: Mistake,
  language: Language,
  [wrongPlayer, rightPlayer]: JumpGameElement[],
): TemplateResult {
  const { id, why } = mistake.solver;
  const listing = listingOf(id, language);
  const fault = listing.filter(({ tags }) => tags.includes("fault"));
  const repaired = repairs[id]?.[language] ?? "";
  const diff = diffLines(sourceOf(listing), repaired).flatMap(changed);
  return html`<div class="diagnosis">
    <section class="card">
      <h3>The faulty line</h3>
      <pre tabindex="0"><code>${sourceOf(fault).trim()}</code></pre>
      <p>${withCode(why)}</p>
    </section>
    <div>${wrongPlayer}</div>
    <section class="card">
      <div class="title">
        <h3>The fix</h3>
        ${copyButton("Copy the repaired code", () => repaired)}
      </div>
      <pre class="diff" tabindex="0"><code>${diff}</code></pre>
      <p>${mistake.fix}</p>
    </section>
    <div>
      <p class="sound">Right solution: ${solver(mistake.right).name}</p>
      ${rightPlayer}
    </div>
  </div>`;
}
