/** `#view=mistakes`: break a wrong solution, then watch it fail beside a right one. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { problemOf, problems } from "../../catalogue/index.js";
import { consume, hasModifier } from "../../common/index.js";
import { type Language, Player } from "../../player/index.js";
import { solvers } from "../../solvers/index.js";
import { belongsToControl, directionOf, feedback, html } from "../../widgets/index.js";
import { keepAddress } from "../address.js";
import type { Description } from "../description.js";
import type { Fields } from "../fields.js";
import type { Link } from "../link.js";
import { versionsNotice } from "../notice.js";
import { type Place, asStored, fieldsOfPlace, readStepAndPan } from "../place.js";
import { PlayerPresentation } from "../present/player-presentation.js";
import { Presenter } from "../present/presenter.js";
import { isPresenting } from "../present/session.js";
import { readLanguage } from "../problem-links.js";
import { siblingsOf } from "../problem-lists.js";
import { follow } from "../reactive.js";
import { View } from "../view.js";
import { LinkedWork, type MistakeProgress, progress } from "../work/index.js";
import {
  type Attempt,
  attempt,
  counterexampleText,
  linkedTextOf,
  passingInput,
  readTried,
} from "./attempt.js";
import { LONGEST_TYPED, challengeForm } from "./challenge-form.js";
import { mistakesOf } from "./course.js";
import { diagnosis } from "./diagnosis.js";
import { mistakeMenu } from "./mistake-menu.js";
import { PlaceKeeper } from "./place-keeper.js";
import { StartAgain } from "./start-again.js";

/** The player shares the screen with the challenge. */
const PRESENTED_WIDTH = 1000;
const UNTRIED = "The text in the field has not been tried, so it is left out.";
const TICKS = "Your ticks and hints stay in this browser.";

/** The language is the view's, and not one player's. */
const stepAndPan = ({ step, pan }: Place = {}): Place => asStored({ step, pan });

export class MistakesView extends View {
  readonly #all = problems().flatMap(mistakesOf);
  readonly #works = this.#all.map(({ solver }) => new LinkedWork(progress.mistake(solver.id)));
  readonly #startAgain = new StartAgain(() =>
    siblingsOf(this.problem)
      .flatMap(mistakesOf)
      .map((it) => this.#workOn(it)),
  );
  @state() private mistake: wasm.Mistake;
  @state() private language: Language;
  readonly #wrong = new Player(solvers);
  readonly #right = new Player(solvers);
  readonly #wrongKeeper = new PlaceKeeper(
    this.#wrong,
    (place) => this.#work.look(place),
    stepAndPan,
  );
  readonly #rightKeeper = new PlaceKeeper(
    this.#right,
    (solver) => this.#work.look({ solver }),
    stepAndPan,
  );
  override readonly presenter = new Presenter(
    this,
    new PlayerPresentation(
      this,
      () => this.#wrong,
      "array sentence controls code",
      PRESENTED_WIDTH,
    ),
  );
  /** What the players have been given, and its text in a link. */
  #judged:
    { mistake: wasm.Mistake; tried?: string; attempt?: Attempt; linked?: string } | undefined;

  constructor(link: Link, problem: wasm.Problem) {
    super(link);
    const ids = this.#all.map(({ solver }) => solver.id);
    const id = link.choice("mistake", ids, problem.wrongSolvers[0]?.id ?? "");
    this.mistake = this.#all[ids.indexOf(id)] as wasm.Mistake;
    this.language = readLanguage(link);
    const tried = readTried(link, this.mistake)?.slice(0, LONGEST_TYPED);
    const linked = {
      typed: tried,
      tried,
      ...readStepAndPan(link),
      solver: readStepAndPan(link, "solver-"),
    };
    if (!link.isOwn && (tried ?? linked.step) !== undefined)
      this.#work.cover(linked, (work) => this.#fieldsOf(work));
    follow(this, ...this.#works);
    this.#follow();
    for (const player of [this.#wrong, this.#right])
      player.watch(() => player.element.code !== this.language && this.#chooseLanguage(player));
    void this.checkLinkedStep(this.#wrong, this.#state.step);
  }

  get problem(): wasm.Problem {
    return problemOf(this.mistake.solver.id);
  }

  describe(): Description {
    const [{ isLinked }, { typed, tried }] = [this.#work, this.#state];
    const [start, end] = [
      { view: "mistakes", problem: this.problem.number, mistake: this.mistake.solver.id },
      { code: this.language },
    ];
    const work = this.#fieldsOf(this.#state, this.#judged?.linked);
    // Even step 0 says that the link has a run, to be shown in place of its reader's.
    const sent = { ...start, ...work, step: work.step ?? 0, ...end };
    const hasTicks = this.#works.some(({ own }) => own.get()?.broken ?? own.get()?.hinted);
    return {
      fields: isLinked ? sent : { ...start, ...work, ...end },
      isOwn: !isLinked,
      resumed: isLinked ? undefined : { ...start, ...end },
      sent,
      figure: this.#wrong,
      caveats: [!!typed && typed !== tried && UNTRIED, hasTicks && TICKS],
    };
  }

  override pause(): void {
    for (const { element } of [this.#wrong, this.#right]) element.pause();
  }

  /** In Present a clicker steps the run, then shows an array that breaks it, and then the next mistake. */
  override handleKey(event: KeyboardEvent): void {
    if (!isPresenting() || hasModifier(event) || belongsToControl(event)) return;
    const direction = directionOf(event);
    if (!this.#wrong.isPreparing) this.#wrong.handleKey(event);
    if (!direction || event.defaultPrevented || this.#wrong.isPreparing) return;
    consume(event);
    if (direction > 0 && !this.#judged?.attempt?.broke) return this.#showBroken();
    const mistakes = siblingsOf(this.problem).flatMap(mistakesOf);
    const next = mistakes[mistakes.indexOf(this.mistake) + direction];
    if (!next) return;
    this.#choose(next);
    this.#work.look({ step: undefined });
    if (direction < 0) void this.updateComplete.then(() => (this.#wrong.element.step = Infinity));
  }

  /** As a link would, so that the teacher's own work is left alone, and no tick is earned. */
  #showBroken(): void {
    const text = counterexampleText(this.mistake.solver);
    this.#work.cover({ typed: text, tried: text }, (work) => this.#fieldsOf(work));
    this.requestUpdate();
  }

  #choose(mistake: wasm.Mistake): void {
    if (this.#work.isLinked) keepAddress();
    this.mistake = mistake;
  }

  #workOn(mistake: wasm.Mistake): LinkedWork<MistakeProgress> {
    return this.#works[this.#all.indexOf(mistake)] as LinkedWork<MistakeProgress>;
  }

  get #work(): LinkedWork<MistakeProgress> {
    return this.#workOn(this.mistake);
  }

  get #state(): MistakeProgress {
    return this.#work.get() ?? {};
  }

  #fieldsOf(
    work: MistakeProgress = {},
    nums = work.tried && linkedTextOf(this.mistake, work.tried),
  ): Fields {
    return {
      nums,
      ...fieldsOfPlace(stepAndPan(work)),
      ...fieldsOfPlace(stepAndPan(work.solver), "solver-"),
    };
  }

  /** The listings and the fix are all in one language. */
  #chooseLanguage({ element }: Player): void {
    this.language = element.code ?? this.language;
    this.#follow();
  }

  /** Brings the players up to date with the work, which a link, another tab or a button may have changed. */
  #follow(): void {
    const [{ mistake, language }, work] = [this, this.#state];
    const { tried } = work;
    if (mistake !== this.#judged?.mistake || tried !== this.#judged.tried) {
      const made = tried === undefined ? undefined : attempt(mistake, tried);
      const { nums, params } = made?.input ?? passingInput(mistake.solver);
      this.#judged = {
        mistake,
        tried,
        attempt: made,
        linked: tried && linkedTextOf(mistake, tried),
      };
      for (const keeper of [this.#wrongKeeper, this.#rightKeeper]) keeper.letGo();
      Object.assign(this.#wrong.element, { nums, params, algorithm: mistake.solver.id });
      Object.assign(this.#right.element, { nums, params, algorithm: mistake.right });
    }
    for (const { element } of [this.#wrong, this.#right])
      if (element.code !== language) element.code = language;
    this.#wrongKeeper.show(stepAndPan(work));
    this.#rightKeeper.show(stepAndPan(work.solver));
  }

  #try(typed: string): void {
    const broken = attempt(this.mistake, typed).broke && { broken: true };
    this.#work.amend({
      typed,
      tried: typed,
      step: undefined,
      pan: undefined,
      solver: undefined,
      ...broken,
    });
    void this.reveal(".feedback");
  }

  #challenge(): TemplateResult {
    const work = this.#work;
    return html`<section class="challenge">
      <h1>Famous mistakes</h1>
      <p class="lede">People really submit these, and each passes many tests.</p>
      ${mistakeMenu(
        this.mistake,
        (mistake) => !!this.#workOn(mistake).get()?.broken,
        (mistake) => this.#choose(mistake),
      )}
      ${challengeForm(this.mistake, work, (typed) => this.#try(typed))}
      ${feedback(this.#judged?.attempt?.text, this.#judged?.attempt?.broke)}
      ${versionsNotice(this.#work)}
    </section>`;
  }

  protected override willUpdate(): void {
    this.#follow();
  }

  protected override render(): TemplateResult {
    const isBroken = !!this.#judged?.attempt?.broke;
    const right = html`<div class="sound">
      <p>Right solution: ${wasm.solver(this.mistake.right).name}</p>
      ${this.#right.element}
    </div>`;
    return html`${this.linkWarnings()}${this.presenter.template()}
      <div class="mistake ${isBroken ? "" : "unbroken"}">
        ${this.#challenge()}
        <div class="run">${this.#wrong.element}</div>
        <div class="after">
          ${isBroken ? diagnosis(this.mistake, this.language, this.#judged?.attempt?.input) : nothing}
          ${this.#startAgain.template()}
        </div>
        ${isBroken ? right : nothing}
      </div>`;
  }
}

customElements.define("site-mistakes", MistakesView);
