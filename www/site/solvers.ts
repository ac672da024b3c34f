import * as wasm from "#engine/glue.js";
import { type TemplateResult, html } from "lit";
import { messageOf } from "../api/engine.js";
import { LANGUAGES } from "../player/settings.js";
import type { Language } from "../player/types.js";
import type { Link } from "./link.js";

export const QUESTIONS: Record<number, string> = {
  55: "Can you reach the end?",
  45: "Fewest jumps?",
};

export function solverIds(): string[] {
  return wasm.solvers().map(({ id }) => id);
}

export function readLanguage(link: Link): Language {
  return link.choice("code", Object.keys(LANGUAGES) as Language[], "python");
}

/** Why a solver can't take an array of this size, if it can't. */
export function sizeRefusal(algorithm: string, size: number): string | undefined {
  try {
    wasm.checkSize(algorithm, size);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function answerText(answer: boolean | number | null): string {
  return answer === null ? "unreachable" : String(answer);
}

/** A button for each solver, grouped under the problem that it solves. */
export function solverButtons(chosen: string[], choose: (id: string) => void): TemplateResult {
  const group = (problem: number): TemplateResult => {
    const title = `${QUESTIONS[problem]} LeetCode ${problem}`;
    const solvers = wasm.solvers().filter((solver) => solver.problem === problem);
    return html`<div class="labelled" role="group" aria-label=${title}>
      <p class="heading">${QUESTIONS[problem]} <b>${problem}</b></p>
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
  return html`<div class="solvers">${group(55)}${group(45)}</div>`;
}
