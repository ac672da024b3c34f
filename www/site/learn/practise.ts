/** `#view=practise`: rounds of playing or predicting, on arrays made from a seed. */
import { exercise } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Fields } from "../address.js";
import { randomSeed } from "../array/source.js";
import type { Link } from "../link.js";
import { solverButtons, solverIds } from "../problems.js";
import { View } from "../view.js";
import { progress } from "../work/index.js";
import type { Exercise } from "./exercise.js";
import { Game } from "./game.js";
import { Quiz } from "./quiz.js";

const MODES = {
  play: "Reach the flag in as few jumps as you can. Each number is the longest jump from its cell.",
  predict: "The solver stops before a step that matters. Say what happens by picking a cell.",
};
const LAST_ROUND = 999;

interface Setup {
  mode: keyof typeof MODES;
  seed: number;
  round: number;
  algorithm: string;
}

export class PractiseView extends View {
  @state() private setup: Setup;
  @state() private exercise: Exercise;

  constructor(link: Link) {
    super(link);
    this.setup = {
      mode: link.choice("mode", ["play", "predict"], "play"),
      seed: link.count("seed", randomSeed()),
      round: link.count("round", 1, 1, LAST_ROUND),
      algorithm: link.choice("algorithm", solverIds(), "greedy"),
    };
    this.exercise = this.#newExercise();
  }

  fields(): Fields {
    const { algorithm, ...rest } = this.setup;
    return {
      view: "practise",
      ...rest,
      algorithm: rest.mode === "predict" ? algorithm : undefined,
    };
  }

  /** The seed may have been drawn just now, and the address must name it. */
  protected override firstUpdated(): void {
    this.saveAddress();
  }

  override handleKey(event: KeyboardEvent): void {
    this.exercise.handleKey(event);
  }

  #newExercise(): Exercise {
    const { mode, seed, round, algorithm } = this.setup;
    const nums = exercise(seed, round);
    const made =
      mode === "play"
        ? new Game(nums, progress.game(seed, round))
        : new Quiz(algorithm, nums, progress.quiz(seed, round, algorithm));
    return Object.assign(made, { onward: () => void this.#nextRound() });
  }

  #change(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    this.exercise = this.#newExercise();
  }

  async #nextRound(): Promise<void> {
    this.#change({ round: Math.min(this.setup.round + 1, LAST_ROUND) });
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>(".slot")?.focus();
  }

  protected override render(): TemplateResult {
    const { mode, round, algorithm, seed } = this.setup;
    const modeButton = (id: Setup["mode"], name: string): TemplateResult =>
      html`<button aria-pressed=${mode === id} @click=${() => this.#change({ mode: id })}>
        ${name}
      </button>`;
    return html`${this.linkComplaints()}
      <div class="title">
        <h1>Round ${round}</h1>
        <div class="actions">
          <div class="segments" role="group" aria-label="Mode">
            ${modeButton("play", "Play")}${modeButton("predict", "Predict")}
          </div>
          <button @click=${() => this.#change({ seed: randomSeed(), round: 1 })}>New set</button>
        </div>
      </div>
      <p class="lede">${MODES[mode]}</p>
      ${mode === "predict" ? solverButtons([algorithm], (algorithm) => this.#change({ algorithm })) : nothing}
      ${this.exercise}
      <p class="heading">
        Pick a cell, or use <kbd>←</kbd> <kbd>→</kbd> and <kbd>Enter</kbd>. This is set ${seed}: its
        link gives a whole class the same arrays.
      </p>`;
  }
}

customElements.define("site-practise", PractiseView);
