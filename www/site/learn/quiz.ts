/** A solver stops before the steps that matter, and the learner answers on the array. */
import { type Question, questions } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { withCode } from "../../widgets/index.js";
import { follow } from "../reactive.js";
import type { QuizProgress, Slot } from "../work/index.js";
import { board, feedback } from "./board.js";
import { Exercise } from "./exercise.js";

export class Quiz extends Exercise {
  readonly #questions: Question[];
  readonly #progress: Slot<QuizProgress>;

  constructor(algorithm: string, nums: Uint32Array, progress: Slot<QuizProgress>) {
    super();
    [this.#questions, this.#progress] = [questions(algorithm, nums), progress];
    follow(this, progress);
  }

  get #state(): QuizProgress {
    return this.#progress.get() ?? { picks: [], index: 0 };
  }

  #pick(cell: number): void {
    const { picks, index } = this.#state;
    if (picks.length === index) this.#progress.set({ picks: [...picks, cell], index });
    void this.reveal(".actions");
  }

  #goTo(progress: QuizProgress | undefined): void {
    this.#progress.set(progress);
    this.querySelector<HTMLElement>(".slot[tabindex='0']")?.focus();
    void this.reveal(".prompt");
  }

  protected override render(): TemplateResult | typeof nothing {
    const { picks, index } = this.#state;
    const [question, picked, count] = [
      this.#questions[index],
      picks[index],
      this.#questions.length,
    ];
    if (!question) return nothing;
    const answered = picked !== undefined;
    const right = answered ? question.right.includes(picked) : undefined;
    const ruling = answered
      ? `${right ? "Right." : `${question.objections[picked]} The answer is index ${question.right.join(" or ")}.`} ${question.reason}`
      : "Pick a cell.";
    const score = picks.filter((cell, at) => this.#questions[at]?.right.includes(cell)).length;
    const onward =
      index + 1 < count
        ? html`<button class="primary" @click=${() => this.#goTo({ picks, index: index + 1 })}>
            Next question
          </button>`
        : html`<span>${score} of ${count} right.</span>
            <button class="primary" @click=${this.onward}>Next array</button>`;
    return html`<div class="card exercise">
      <p class="prompt" aria-live="polite">
        <span class="heading">Question ${index + 1} of ${count}</span>
        ${withCode(question.prompt)}
      </p>
      ${board(answered ? question.after : question.before, (cell) => this.#pick(cell))}
      ${feedback(withCode(ruling), right)}
      <div class="actions">
        <button aria-disabled=${picks.length === 0} @click=${() => this.#goTo(undefined)}>
          Start again
        </button>
        ${answered ? onward : nothing}
      </div>
    </div>`;
  }
}

customElements.define("site-quiz", Quiz);
