/** `#view=practise`: rounds of playing or predicting, on the teacher's arrays or on those of a seed. */
import { type Problem, roundInput } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf } from "../../catalogue/index.js";
import { Game, Quiz } from "../../exercises/index.js";
import type { NamedInput } from "../../player/index.js";
import { solverNamed, withNames } from "../../solvers/index.js";
import { html, icon } from "../../widgets/index.js";
import { keepAddress } from "../address.js";
import { Answers, GAME, IMPOSSIBLE, QUIZ } from "../answers.js";
import { briefly } from "../array/compact.js";
import { SetField } from "../array/set-field.js";
import { randomSeed } from "../array/source.js";
import { withParamsText } from "../array/typed.js";
import type { Description, Embeddable } from "../description.js";
import { hashOf } from "../fields.js";
import type { Link } from "../link.js";
import { versionsNotice } from "../notice.js";
import { Presenter } from "../present/presenter.js";
import { solverChoice } from "../problem-controls.js";
import { byProblem, siblingsWith, solverIds } from "../problem-lists.js";
import { follow } from "../reactive.js";
import { embedOfGame, embedOfQuiz } from "../share/snippets.js";
import { View } from "../view.js";
import { anyWork, progress } from "../work/index.js";
import { courseOf } from "./course.js";

const PREDICT = "stops before a step that matters. Say what happens by picking in the picture.";
const LAST_ROUND = 999;

const predicted = (problem: Problem): Problem[] => siblingsWith(problem, (it) => it.exercises);

interface Setup {
  mode: "play" | "predict";
  seed: number;
  round: number;
  algorithm: string;
}

export class PractiseView extends View {
  /** Choosing a solver of the other problem changes it. */
  problem: Problem;
  @state() private setup: Setup;
  @state() private exercise: Game | Quiz;
  #answers: Answers<object> | undefined;
  readonly #own: SetField;
  override readonly presenter = new Presenter(this, {
    height: () => this.#embed.height + 40,
    focus: () => this.exercise.element.focus(),
  });

  constructor(link: Link, problem: Problem) {
    super(link);
    this.problem = problem;
    this.#own = new SetField(link, "practise", problem, () => this.#arraysChanged());
    // The field is under the exercise, where a class on their phones would not see it.
    if (this.#own.refusal && !this.#isOwn && link.text("nums"))
      link.warnings.push(
        "The link's arrays were refused, so these are random. The field below says why.",
      );
    this.setup = {
      mode: link.choice("mode", ["play", "predict"], "play"),
      seed: link.count("seed", randomSeed()),
      round: link.count("round", 1, 1, this.#rounds),
      algorithm: link.choice("algorithm", solverIds(predicted(problem)), problem.reference),
    };
    this.exercise = this.#newExercise(link);
    follow(this, anyWork);
    // The seed may have been drawn just now, and the address must name it.
    this.rewriteAddress();
  }

  describe(): Description {
    const [{ mode, seed, round, algorithm }, answers] = [this.setup, this.#answers];
    const after = { round, algorithm: mode === "predict" ? algorithm : undefined };
    const {
      fields,
      sent,
      caveats = [],
    } = this.#own.describe({ view: "practise", problem: this.problem.number, mode }, seed, after);
    const isSeveral = this.#own.inputs.length > 1 && !this.#own.refusal;
    return {
      fields: { ...fields, ...(answers?.isLinked && answers.fields) },
      isOwn: !answers?.isLinked,
      sent,
      answers: answers?.fields,
      figure: this.#embed,
      caveats: [
        ...caveats,
        isSeveral && "The link holds every array, and the snippets hold this one.",
      ],
    };
  }

  override focusPicture(): void {
    if (document.activeElement !== this.exercise.element)
      this.exercise.element.focus({ preventScroll: true });
  }

  /** Its answers may have been changed from elsewhere. */
  protected override willUpdate(): void {
    this.exercise.changed();
  }

  override handleKey(event: KeyboardEvent): void {
    this.exercise.handleKey(event);
  }

  get #isOwn(): boolean {
    return this.#own.inputs.length > 0;
  }

  get #rounds(): number {
    return this.#own.inputs.length || LAST_ROUND;
  }

  get #input(): NamedInput {
    const [{ seed, round }, { number, format }] = [this.setup, this.problem];
    return this.#own.inputs[round - 1] ?? withNames(format, roundInput(number, seed, round));
  }

  get #embed(): Embeddable {
    const [{ mode, algorithm }, input] = [this.setup, this.#input];
    return mode === "play" ? embedOfGame(this.problem, input) : embedOfQuiz(algorithm, input);
  }

  #newExercise(link?: Link): Game | Quiz {
    const [{ mode, seed, round, algorithm }, { number, format }] = [this.setup, this.problem];
    const input = this.#input;
    const { nums, params } = input;
    const array = this.#isOwn
      ? `own:${withParamsText(briefly(nums), input, "")}`
      : `${seed}:${round}`;
    const onNext = round < this.#rounds ? (): void => this.#nextRound() : undefined;
    if (mode === "play") {
      const store = new Answers(progress.game(format, array), GAME, link);
      return this.#start(new Game({ store, onNext }), store, { nums, params, problem: number });
    }
    const store = new Answers(progress.quiz(array, algorithm), QUIZ, link);
    return this.#start(new Quiz({ store, onNext }), store, { nums, params, algorithm });
  }

  #start(exercise: Game | Quiz, answers: Answers<object>, input: object): Game | Quiz {
    Object.assign(exercise.element, input);
    this.#answers = answers;
    void answers.dropImpossible(exercise).then((was) => was && this.warn(IMPOSSIBLE));
    return exercise;
  }

  #change(change: Partial<Setup>): void {
    if (this.#answers?.isLinked) keepAddress();
    this.setup = { ...this.setup, ...change };
    if (this.setup.mode === "predict") this.problem = problemOf(this.setup.algorithm);
    this.exercise = this.#newExercise();
  }

  #arraysChanged(): void {
    this.#change({ round: this.#isOwn && this.setup.round <= this.#rounds ? this.setup.round : 1 });
  }

  #nextRound(): void {
    this.#change({ round: this.setup.round + 1 });
    void this.updateComplete.then(() => this.exercise.element.focus());
  }

  /** A teacher's set can be gone through in either direction. */
  #title(): TemplateResult {
    const [{ round }, rounds] = [this.setup, this.#rounds];
    if (!this.#isOwn) return html`<h1>${`Round ${round}`}</h1>`;
    const turn = (name: "back" | "next", label: string, to: number): TemplateResult => {
      const exists = to >= 1 && to <= rounds;
      return html`<button
        class="quiet"
        aria-label=${label}
        aria-disabled=${!exists}
        @click=${() => exists && this.#change({ round: to })}
      >
        ${icon(name)}
      </button>`;
    };
    return html`<div class="actions">
      <h1>${`Array ${round} of ${rounds}`}</h1>
      ${rounds > 1 ? [turn("back", "Earlier array", round - 1), turn("next", "Later array", round + 1)] : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { mode, algorithm, seed } = this.setup;
    const hasChoice = solverIds(predicted(this.problem)).length > 1;
    const modeButton = (id: Setup["mode"], name: string): TemplateResult =>
      html`<button aria-pressed=${mode === id} @click=${() => this.#change({ mode: id })}>
        ${name}
      </button>`;
    const sharing = this.#isOwn
      ? html`The link gives a whole class these arrays. So does
          <a
            href=${hashOf({ view: "worksheet", problem: this.problem.number, nums: this.#own.linked })}
            >their worksheet</a
          >.`
      : `This is set ${seed}: its link gives a whole class the same arrays.`;
    return html`${this.linkWarnings()}
      <div class="title">
        ${this.#title()}
        <div class="actions">
          <div class="segments" role="group" aria-label="Mode">
            ${modeButton("play", "Play")}${modeButton("predict", "Predict")}
          </div>
          ${this.#isOwn ? nothing : html`<button @click=${() => this.#change({ seed: randomSeed(), round: 1 })}>New set</button>`}
          ${this.presenter.template()}
        </div>
      </div>
      <p class="lede">
        ${mode === "play" ? courseOf(this.problem).task : `${hasChoice ? "The solver" : `“${solverNamed(algorithm).name}”`} ${PREDICT}`}
      </p>
      ${mode === "predict" && hasChoice ? html`<div class="toolbar">${solverChoice(byProblem(predicted(this.problem)), algorithm, (algorithm) => this.#change({ algorithm }))}</div>` : nothing}
      ${this.#answers ? versionsNotice(this.#answers) : nothing}
      <div class="screen">${this.exercise.element}</div>
      <footer>
        <p class="heading">
          Pick in the picture, or use <kbd>←</kbd> <kbd>→</kbd> and <kbd>Enter</kbd>. ${sharing}
        </p>
      </footer>
      ${this.#own}`;
  }
}

customElements.define("site-practise", PractiseView);
