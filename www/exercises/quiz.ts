/** `<jump-predict>`: a solver stops before the steps that matter, and the learner picks a cell or an interval. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit/html.js";
import { type Loaded, type RunSource, params } from "../player/index.js";
import { withMemoryHint, inOrder, record, solverNamed, solvers } from "../solvers/index.js";
import { type Extent, layoutFor } from "../stage/index.js";
import { feedback, html, withCode } from "../widgets/index.js";
import { NARROWEST, extentOfScenes, picksOf } from "./board.js";
import { Exercise, type ExerciseOptions } from "./exercise.js";

export interface QuizProgress {
  /** The pick for each question so far, and the question on show. */
  picks: number[];
  index: number;
}

interface LoadedQuiz extends Loaded {
  quiz: wasm.Quiz;
  prompts: string[];
  extent: Extent;
}

const quizzes: RunSource<LoadedQuiz> = {
  ...solvers,

  check(input) {
    const { id, wrong, name } = solverNamed(input.algorithm);
    if (wrong)
      throw new Error(`“${name}” is a wrong solution, and only right ones can be predicted.`);
    wasm.checkExercise(id);
    return solvers.check(input);
  },

  async record(input, onProgress) {
    try {
      const trace = await record(input, onProgress);
      if (!trace) return undefined;
      const { widestEntry } = trace;
      const quiz = new wasm.Quiz(input.algorithm, inOrder(input), trace);
      const extent = extentOfScenes(input, (cells) => quiz.scene(0, true, cells), widestEntry);
      return { ...input, quiz, extent, prompts: quiz.prompts(), free: () => quiz.free() };
    } catch (error) {
      throw withMemoryHint(error);
    }
  },
};

function scoreOf({ quiz }: LoadedQuiz, picks: number[]): number {
  return picks.filter((cell, index) => quiz.isRight(index, cell)).length;
}

export class Quiz extends Exercise<LoadedQuiz, QuizProgress> {
  static readonly tag = "jump-predict";
  static readonly attributes = ["nums", "algorithm", "params", "theme"];

  constructor(options: ExerciseOptions<QuizProgress> = {}) {
    super(Quiz.tag, quizzes, options);
  }

  protected isPossible(
    { picks, index }: QuizProgress,
    { quiz, prompts, extent }: LoadedQuiz,
  ): boolean {
    const isInTurn = index < prompts.length && [index, index + 1].includes(picks.length);
    return isInTurn && picks.every((pick, at) => pick < (quiz.intervals(at) ?? extent.size));
  }

  get #state(): QuizProgress {
    return this.progress ?? { picks: [], index: 0 };
  }

  #pick(loaded: LoadedQuiz, cell: number): void {
    const { picks: earlier, index } = this.#state;
    if (earlier.length > index) return this.reveal(".actions");
    const [picks, outOf] = [[...earlier, cell], loaded.prompts.length];
    this.advance({ picks, index }, ".actions");
    if (picks.length === outOf) this.emit("jump-result", { score: scoreOf(loaded, picks), outOf });
  }

  #goTo(progress: QuizProgress | undefined): void {
    this.advance(progress, ".prompt");
    this.board.focus();
  }

  protected template(loaded: LoadedQuiz, width: number): TemplateResult {
    const { quiz, prompts, extent } = loaded;
    const { picks, index } = this.#state;
    const picked = picks[index];
    const isAnswered = picked !== undefined;
    const hasBars = quiz.intervals(index) !== undefined;
    const board = this.board.draw(
      layoutFor(Math.max(width, NARROWEST), extent),
      (cells, first) => quiz.scene(index, isAnswered, cells, first),
      picksOf(hasBars, loaded, (pick) => this.#pick(loaded, pick)),
    );
    const tints = this.board.frame?.scene.tints;
    const nextAction =
      index + 1 < prompts.length
        ? html`<button class="primary" @click=${() => this.#goTo({ picks, index: index + 1 })}>
            Next question
          </button>`
        : html`<span>${`${scoreOf(loaded, picks)} of ${prompts.length} right.`}</span
            >${this.nextButton()}`;
    return html`<div class="card exercise">
      <p class="prompt" aria-live="polite">
        <span class="heading">${`Question ${index + 1} of ${prompts.length}`}</span>
        ${withCode(prompts[index] ?? "", tints)}
      </p>
      ${params(loaded.params)} ${board}
      ${feedback(isAnswered ? withCode(quiz.ruling(index, picked), tints) : hasBars ? "Pick a bar." : "Pick a cell.", isAnswered ? quiz.isRight(index, picked) : undefined)}
      <div class="actions" aria-live="polite">
        <button aria-disabled=${picks.length === 0} @click=${() => this.#goTo(undefined)}>
          Start again
        </button>
        ${isAnswered ? nextAction : nothing}
      </div>
    </div>`;
  }
}
