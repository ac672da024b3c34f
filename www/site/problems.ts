/** The problems and their solvers, as the crate describes them. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, html } from "lit";
import { live } from "lit/directives/live.js";
import { wordsOf } from "../common/index.js";
import { LANGUAGES, type Language } from "../player/index.js";
import type { Link } from "./link.js";
import { valueOf } from "./view.js";

let described: wasm.Problem[] | undefined;

export function problems(): wasm.Problem[] {
  return (described ??= wasm.problems());
}

/** The problem that a solver, right or wrong, is for. */
export function problemOf(algorithm: string): wasm.Problem {
  const found = problems().find(({ solvers, mistakes }) =>
    [...solvers, ...mistakes.map(({ solver }) => solver)].some(({ id }) => id === algorithm),
  );
  if (!found) throw new Error(`No problem has the solver “${algorithm}”.`);
  return found;
}

export function solverIds(): string[] {
  return problems().flatMap(({ solvers }) => solvers.map(({ id }) => id));
}

/** A link that names none means the first. */
export function readProblem(link: Link): wasm.Problem {
  const numbers = problems().map(({ number }) => String(number));
  const chosen = link.choice("problem", numbers, numbers[0] ?? "");
  return problems()[numbers.indexOf(chosen)] as wasm.Problem;
}

export function readLanguage(link: Link): Language {
  return link.choice("code", Object.keys(LANGUAGES) as Language[], "python");
}

/** A list of solvers, which `range` puts in words. */
export function readSolvers(
  link: Link,
  fallback: string[],
  fewest: number,
  most: number,
  range: string,
): string[] {
  const ids = [...new Set(wordsOf(link.text("algorithms") ?? fallback.join()))];
  const known = ids.every((id) => solverIds().includes(id));
  if (known && ids.length >= fewest && ids.length <= most) return ids;
  link.complain("algorithms", `${range} of ${solverIds().join(", ")}`);
  return fallback;
}

export function answerText(answer: boolean | number | null): string {
  return answer === null ? "unreachable" : String(answer);
}

/** A button for each solver, grouped under the problem that it solves. */
export function solverButtons(chosen: string[], choose: (id: string) => void): TemplateResult {
  const group = ({ number, question, solvers }: wasm.Problem): TemplateResult => {
    const title = `${question} LeetCode ${number}`;
    return html`<div class="labelled" role="group" aria-label=${title}>
      <p class="heading">${question} <b>${number}</b></p>
      <div class="segments">
        ${solvers.map(
          ({ id, name }) =>
            html`<button
              aria-pressed=${chosen.includes(id)}
              title=${title}
              @click=${() => choose(id)}
            >
              ${name}
            </button>`,
        )}
      </div>
    </div>`;
  };
  return html`<div class="solvers">${problems().map(group)}</div>`;
}

/** Buttons where there is room for them, and a list on a phone and in Present. */
export function solverChoice(chosen: string, choose: (id: string) => void): TemplateResult {
  const group = ({ number, question, solvers }: wasm.Problem): TemplateResult =>
    html`<optgroup label="${question} LeetCode ${number}">
      ${solvers.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
    </optgroup>`;
  const { question, number } = problemOf(chosen);
  return html`<div class="solver-choice">
    ${solverButtons([chosen], choose)}
    <div class="solver-list">
      <select aria-label="Solver" @change=${(event: Event) => choose(valueOf(event))}>
        ${problems().map(group)}
      </select>
      <p class="heading">${question} <b>${number}</b></p>
    </div>
  </div>`;
}
