/** One part of the lesson: a figure, a question about it and then the explanation, or else an argument. */
import {
  type Choice,
  type LessonQuestion,
  type Part,
  type Problem,
  lessonQuestion,
} from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { JumpGameElement } from "../../api/element.js";
import { Game, type GameProgress } from "../../exercises/index.js";
import { inOrder } from "../../solvers/index.js";
import { feedback, html, withCode } from "../../widgets/index.js";
import { Answers, GAME } from "../answers.js";
import { REFUSED } from "../array/shown.js";
import { wholeOf } from "../array/source.js";
import type { Description } from "../description.js";
import { LightElement } from "../light-element.js";
import { hashOf } from "../fields.js";
import type { Link } from "../link.js";
import { versionsNotice } from "../notice.js";
import { argumentChoice } from "../proof/argument-choice.js";
import { follow } from "../reactive.js";
import { embedOfGame } from "../share/snippets.js";
import { LinkedWork, type PartProgress, progress } from "../work/index.js";
import { inputOfPart } from "./course.js";
import { LessonFigure } from "./lesson-figure.js";
import { answerFields, coverWithLink, figureFields } from "./part-link.js";

export function answerTo({ choices, right, reason }: LessonQuestion): string {
  const { label = "" } = choices.find(({ id }) => id === right) ?? {};
  return `The answer is ${label.includes(" ") ? `“${label}”` : label}. ${reason}`;
}

export class LessonSection extends LightElement {
  /** Its answer and its figure, and then its game if it has one. */
  readonly works: LinkedWork<object>[];
  /** Resolves to whether the link's path had to be dropped. */
  readonly hadImpossiblePath: Promise<boolean> | undefined;

  readonly content: Part;
  readonly figure: Game | LessonFigure;
  /** While it is presented, this decides whether the answer shows, and stored progress doesn't. */
  @state() isRevealed: boolean | undefined;

  /** The question, or why this array leaves none. */
  @state() asked: LessonQuestion | string | undefined;
  @state() private contrast: JumpGameElement | undefined;
  readonly #problem: Problem;
  readonly #work: LinkedWork<PartProgress>;
  readonly #path: Answers<GameProgress> | undefined;

  /** `link` is given if its work is for this part. */
  constructor(part: Part, problem: Problem, link: Link | undefined) {
    super();
    [this.#problem, this.content] = [problem, part];
    const [{ number, title, hasQuestion }, stored] = [part, progress.lesson(problem.format)];
    this.dataset.part = hasQuestion ? `${number}` : title;
    const work = (this.#work = new LinkedWork(stored.part(number)));
    if (part.algorithm || part.arguments.length > 0) {
      this.figure = new LessonFigure(part, work, link, () => this.#ask());
    } else {
      if (link) coverWithLink(work, link);
      const input = inputOfPart(problem, part);
      this.#path = new Answers(stored.game, GAME, link);
      this.figure = new Game({ store: this.#path });
      Object.assign(this.figure.element, {
        nums: input.nums,
        params: input.params,
        problem: problem.number,
      });
      this.hadImpossiblePath = this.#path.dropImpossible(this.figure);
      this.asked = lessonQuestion(problem.format.id, number, inOrder(input));
    }
    this.works = this.#path ? [work, this.#path] : [work];
    follow(this, ...this.works);
  }

  get number(): number {
    return this.content.number;
  }

  get isLinked(): boolean {
    return this.works.some((work) => work.isLinked);
  }

  /** Resolves once it has its full height. */
  async drawn(): Promise<void> {
    await this.figure.ready;
    await this.contrast?.ready;
    await this.updateComplete;
  }

  pause(): void {
    if (this.figure instanceof Game) return;
    this.figure.player.element.pause();
    this.figure.player.loadNow();
  }

  /** Its share of the lesson's description. */
  describe(): Description {
    const [figure, work] = [this.figure, this.#state];
    const answers = { ...answerFields(work), ...this.#path?.fields };
    const linkedAnswers = {
      ...(this.#work.isLinked && answerFields(work)),
      ...(this.#path?.isLinked && this.#path.fields),
    };
    if (figure instanceof Game) {
      const embed = embedOfGame(this.#problem, inputOfPart(this.#problem, this.content));
      return { fields: linkedAnswers, sent: {}, answers, figure: embed };
    }
    const own = figureFields({ ...work, array: figure.array });
    // Even step 0 says that the link has a figure, to be shown in place of its reader's.
    const sent = { ...own, step: work.step ?? 0 };
    const linked = { ...sent, nums: work.refused ?? own.nums, ...linkedAnswers };
    return {
      ...{ fields: this.#work.isLinked ? linked : own, sent, answers, figure: figure.player },
      array: figure.source.fields,
      unlinked: () => wholeOf(figure.problem, figure.source),
      caveats: [work.refused !== undefined && REFUSED],
    };
  }

  get #state(): PartProgress {
    return this.#work.get() ?? {};
  }

  protected override willUpdate(): void {
    if (this.figure instanceof Game) this.figure.changed();
    else this.figure.follow();
  }

  #ask(): void {
    if (this.figure instanceof Game) return;
    const { run, element } = this.figure.player;
    if (!run || !this.content.hasQuestion) return;
    this.asked = lessonQuestion(this.#problem.format.id, this.number, inOrder(run));
    if (!this.content.contrast) return;
    element.step = run.length - 2;
    this.contrast = Object.assign(this.contrast ?? document.createElement("jump-game"), {
      nums: run.nums,
      params: run.params,
      algorithm: this.content.contrast,
      className: "contrast",
      panels: "array",
      step: Infinity,
    });
  }

  /** Shows or hides the answer, and records none. */
  showAnswer(isRevealed: boolean): void {
    if (this.isRevealed !== undefined) this.isRevealed = isRevealed;
    if (this.content.revealsEnd && this.figure instanceof LessonFigure)
      this.figure.player.element.step = isRevealed ? Infinity : 0;
  }

  #pick(picked: number): void {
    this.#work.amend({ picked, explained: true });
    this.showAnswer(true);
  }

  /** The answer that is shown as chosen. */
  get #picked(): number | undefined {
    if (this.isRevealed === false) return undefined;
    const right = this.isRevealed && typeof this.asked === "object" ? this.asked.right : undefined;
    return this.#state.picked ?? right;
  }

  #question(question: LessonQuestion): TemplateResult {
    const [{ prompt, right, choices }, picked] = [question, this.#picked];
    const { objection } = choices.find(({ id }) => id === picked) ?? {};
    const explained = objection ? `${objection} ${answerTo(question)}` : answerTo(question);
    // A class hears the reason even when it is right.
    const ruling = picked === right && !this.isRevealed ? "Right." : explained;
    const choice = ({ id, label }: Choice): TemplateResult =>
      html`<button aria-pressed=${id === picked} @click=${() => this.#pick(id)}>${label}</button>`;
    const areWords = choices.some(({ label }) => label.includes(" "));
    return html`<div class="question" role="group" aria-labelledby="prompt-${this.number}">
      <p id="prompt-${this.number}">${withCode(prompt)}</p>
      <div class="actions">
        <div class=${areWords ? "actions worded" : "segments"}>${choices.map(choice)}</div>
        ${picked === undefined ? feedback("") : feedback(withCode(ruling), picked === right)}
      </div>
    </div>`;
  }

  /** What stands under the figure: its question or the lack of one, and a way back to its array. */
  #underFigure(): TemplateResult {
    const [asked, figure, { array, refused }] = [this.asked, this.figure, this.#state];
    const isChanged = (array ?? refused) !== undefined;
    const question =
      typeof asked === "string"
        ? html`<p class="note" role="status">There is no question for this array: ${asked}.</p>`
        : asked && this.#question(asked);
    const reset =
      isChanged &&
      figure instanceof LessonFigure &&
      html`<button class="reset" @click=${() => figure.reset()}>Reset the array</button>`;
    return html`${question ?? nothing}${reset || nothing}`;
  }

  #argumentChoice(): unknown {
    const { figure } = this;
    if (figure instanceof Game || !figure.argument) return nothing;
    return argumentChoice(figure.arguments, figure.argument, (argument) => figure.choose(argument));
  }

  protected override render(): TemplateResult {
    const { number, title, hasQuestion, before, after, link, showsLimits } = this.content;
    const { element } = this.figure instanceof Game ? this.figure : this.figure.player;
    const explanation = html`<p class="explanation">
      ${withCode(after)}
      ${link ? html`<a href=${hashOf({ view: link.view, problem: this.#problem.number, ...Object.fromEntries(link.fields) })}>${link.text}.</a>` : nothing}
    </p>`;
    const isExplained = after && (this.isRevealed ?? this.#state.explained);
    return html`${hasQuestion ? html`<h2><span>${number}</span> ${title}</h2>` : html`<h3>${title}</h3>`}
      <p>${withCode(before)}</p>
      ${
        showsLimits
          ? html`<ul class="limits" aria-label="LeetCode's limits">
              ${this.#problem.statement.limits.map((limit) => html`<li>${withCode(limit)}</li>`)}
            </ul>`
          : nothing
      }
      ${this.#argumentChoice()} ${this.works.map(versionsNotice)} ${element} ${this.#underFigure()}
      ${this.#picked === undefined ? nothing : this.contrast} ${isExplained ? explanation : nothing}`;
  }
}

customElements.define("site-lesson-section", LessonSection);
