/** What is said once a wrong solution is broken: its fault, and its repair. */
import type { Mistake, Solver } from "#generated/glue.js";
import { repairs } from "#generated/listings.js";
import { type TemplateResult, nothing } from "lit";
import { problemOf } from "../../catalogue/index.js";
import { type Language, type NamedInput, sourceOf } from "../../player/index.js";
import { listingOf } from "../../solvers/index.js";
import { html, withCode } from "../../widgets/index.js";
import { listed } from "../array/source.js";
import { copyButton } from "../copy-button.js";
import { diffTemplate } from "../diff.js";
import { hashOfProof } from "../proof-link.js";

/** For a greedy rule, a link to where the argument for it breaks on this input. */
function proofLink({ id }: Solver, input: NamedInput | undefined): TemplateResult | typeof nothing {
  const problem = problemOf(id);
  const argument = problem.arguments.find((it) => it.id === id);
  if (!input || !argument) return nothing;
  const to = hashOfProof(problem, argument, listed(problem, input).fields);
  return html`<a href=${to}>Draw a path that beats it</a>.`;
}

export function diagnosis(
  { solver, fix, right }: Mistake,
  language: Language,
  input: NamedInput | undefined,
): TemplateResult {
  // Without a repair of its own, it is repaired into its right solver.
  const repaired = repairs[solver.id]?.[language] ?? sourceOf(listingOf(right, language));
  return html`<section class="diagnosis">
    <h2>Why it fails</h2>
    <p>
      ${withCode(solver.why)}
      <span class="of-listing">The faulty line is underlined in the listing.</span>
      ${proofLink(solver, input)}
    </p>
    <h2>The fix</h2>
    <p>${withCode(fix)}</p>
    ${diffTemplate(sourceOf(listingOf(solver.id, language)).trimEnd(), repaired.trimEnd())}
    ${copyButton("Copy the repaired code", () => repaired)}
  </section>`;
}
