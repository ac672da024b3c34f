/** `#view=check`: the editor and its choices, and the verdict on a learner's solution. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { numbered } from "../../catalogue/index.js";
import { consume, messageOf } from "../../common/index.js";
import type { CodeLanguage, Verdict } from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import type { Fields } from "../address.js";
import { ArrayController } from "../array/controller.js";
import type { Link } from "../link.js";
import { type Shareable, View } from "../view.js";
import { Attempts, type Task } from "./attempts.js";
import { type Choices, fieldsOf, readChoices } from "./choices.js";
import { DraftEditor } from "./draft-editor.js";
import { LONGEST_SOURCE, unpack } from "./linked-code.js";
import { draftButtons, functionMenu, minusOneSwitch } from "./options.js";
import { otherLanguages } from "./other-languages.js";
import { type Reading, statusTemplate } from "./status.js";
import { StepperController } from "./stepper-controller.js";
import { failingCase } from "./stepper.js";
import { countsOf } from "./work-report.js";

export class CheckView extends View {
  protected override readonly arrays: ArrayController;
  @state() private choices: Choices;
  /** The link's code and step. They stay in the address until that run is shown, or can't be. */
  @state() private awaited: { source?: string; step?: number; code?: string } | undefined;
  readonly #stepping: StepperController;
  readonly #editor: DraftEditor = new DraftEditor(this, {
    reopen: () => void this.#openEditor(),
    typed: () => void this.#attempts.preloader.start(this.choices.language),
  });
  readonly #attempts: Attempts = new Attempts(this, {
    submission: () => ({ ...this.choices, code: this.#editor.code }),
    read: (reading) => this.#follow(reading),
    finished: (reading, verdict) => this.#step(reading, verdict),
  });

  constructor(link: Link) {
    super(link);
    this.choices = readChoices(link);
    this.awaited = { source: link.text("source"), step: link.count("step", undefined) };
    this.arrays = new ArrayController(this, link, this.choices.problem, {
      view: "check",
      changed: (isNewArray) => this.#arrayChanged(isNewArray),
    });
    this.#stepping = new StepperController(this, this.arrays);
    this.addEventListener("keydown", (event) => this.#shortcut(event), { capture: true });
    void this.#openLink(this.awaited);
  }

  fields(): Fields {
    const editor = this.#editor;
    const [stepper, awaited] = [this.#stepping.stepperFor(this.#editor.code), this.#stillAwaited];
    const holdsCode = editor.isLinked || !!stepper || !!awaited?.source;
    return {
      view: "check",
      ...fieldsOf(this.choices),
      ...this.arrays.shown.fields,
      step: stepper ? stepper.own.nextShown : awaited?.step,
      source: editor.isLoaded ? (holdsCode ? editor.source : undefined) : awaited?.source,
    };
  }

  override shareable(): Shareable {
    const { source, isStarter } = this.#editor;
    const { player } = this.#stepping;
    const caveat = source
      ? "The link holds the code. It runs only when its reader asks, and leaves their draft alone."
      : "This code is too long for a link, so the link holds only the array.";
    const ready = player?.isPreparing || player?.refusal ? undefined : player;
    return {
      player: ready,
      ...(!isStarter && { caveat, fields: { source } }),
    };
  }

  override pause(): void {
    this.#stepping.player?.element.pause();
    this.#stepping.player?.loadNow();
  }

  override focusPicture(): void {
    const isInStepper = document.activeElement?.closest(".stepper");
    if (isInStepper) this.#stepping.player?.element.focus({ preventScroll: true });
  }

  /** What the latest attempt found, unless the code has been edited since. */
  get #currentResult(): { verdict?: Verdict } | undefined {
    const { status } = this.#attempts;
    return status.state === "read" && status.submission.code === this.#editor.code
      ? status
      : undefined;
  }

  get #stillAwaited(): CheckView["awaited"] {
    return (this.awaited?.code ?? this.#editor.code) === this.#editor.code
      ? this.awaited
      : undefined;
  }

  async #openLink({ source, step }: NonNullable<CheckView["awaited"]>): Promise<void> {
    const linked =
      source && source.length <= LONGEST_SOURCE
        ? await unpack(source).catch(() => undefined)
        : undefined;
    const isDamaged = source !== undefined && linked === undefined;
    if (isDamaged)
      this.warnings = [
        ...this.warnings,
        "The link's code was left out: it has been cut short or changed. This is your own draft.",
      ];
    await this.#openEditor(linked);
    this.awaited = isDamaged ? undefined : { source, step, code: this.#editor.code };
  }

  async #openEditor(linked?: string): Promise<void> {
    try {
      await this.#editor.open(this.choices.problem, this.choices.language, linked);
    } catch (error) {
      const message = `The editor could not be loaded. ${messageOf(error)}`;
      this.#attempts.stop({ state: "failed", message });
    }
  }

  async #choose(problem: Problem, language: CodeLanguage): Promise<void> {
    this.#attempts.stop({ state: "idle" });
    this.#attempts.preloader.keepOnly(language);
    this.#stepping.stopRecording();
    if (!(await this.arrays.switchTo(problem))) return;
    this.choices = { problem, language };
    this.awaited = undefined;
    this.#stepping.close();
    void this.#openEditor();
  }

  /** A verdict on this very code is brought up to date with a new choice. */
  #reconsider(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    const result = this.#currentResult;
    if (result) this.#start(result.verdict ? "check" : "watch");
  }

  #arrayChanged(isNewArray: boolean): void {
    this.awaited = undefined;
    this.#stepping.arrayChanged(isNewArray);
  }

  #shortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    this.#start("check");
  }

  #start(task: Task): void {
    if (!this.#editor.isLoaded) return;
    this.#stepping.stopRecording();
    void this.#attempts.start(task);
    void this.reveal(".result");
  }

  get #isBusy(): boolean {
    const { status, preloader } = this.#attempts;
    return [status.state, preloader.status.state].includes("running") || this.#stepping.isRecording;
  }

  /** A verdict outlasts the recording that follows it. */
  #stop(): void {
    const { status, preloader } = this.#attempts;
    if (status.state !== "read" || !status.verdict) this.#attempts.stop({ state: "stopped" });
    preloader.stop();
    this.#stepping.stopRecording();
  }

  protected override updated(): void {
    super.updated();
    const verdict = this.#currentResult?.verdict;
    this.#editor.showCounts(verdict && countsOf(verdict));
  }

  /** Code that turns out to be for another language or problem is moved there. */
  async #follow({ submission, solution: { problem, language } }: Reading): Promise<void> {
    if (language === submission.language && problem.number === submission.problem.number) return;
    await this.arrays.switchTo(numbered(problem.number));
    this.choices = { ...this.choices, problem, language };
    this.#stepping.close();
    await this.#editor.moveTo(problem, language);
  }

  /** Puts the code in the player: on the failing array after a verdict, and else on the one shown. */
  async #step(reading: Reading, verdict: Verdict | undefined): Promise<void> {
    const [failure, step] = [failingCase(verdict), verdict ? undefined : this.#stillAwaited?.step];
    this.#stepping.close();
    if (failure || !verdict) {
      this.awaited = undefined;
      const stepper = this.#stepping.open(reading, failure);
      const scrolled = scrollY;
      await stepper.give(this.arrays.shown.source, step);
      // Someone who has moved on meanwhile is left where they are.
      if (stepper !== this.#stepping.stepperFor(this.#editor.code) || scrollY !== scrolled) return;
      if (verdict?.kind !== "slow") void this.reveal(".stepper");
    }
    // All of "Too slow" would push the code and its counts off the screen.
    if (verdict) void this.reveal(verdict.kind === "slow" ? ".verdict + p" : ".result");
  }

  #options(): TemplateResult {
    const { status } = this.#attempts;
    const solution = status.state === "read" ? status.solution : undefined;
    const { problem, asksAll = !!solution?.asksAll } = this.choices;
    return html`${problem.judging.entriesAskingAll.length > 0 ? minusOneSwitch(asksAll, (asksAll) => this.#reconsider({ asksAll })) : nothing}
    ${solution ? functionMenu(solution, (choice) => this.#reconsider({ choice })) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { status, preloader } = this.#attempts;
    const { problem, language } = this.choices;
    const editor = this.#editor;
    return html`${this.linkWarnings()}
      <h1>Find a small array that breaks your code</h1>
      <div class="checker">
        <div class="writing">
          ${draftButtons(problem, language, (...choice) => void this.#choose(...choice))}
          ${editor.template()}
          <div class="actions">
            <button
              class="primary"
              ?disabled=${!editor.isLoaded}
              @click=${() => this.#start("check")}
            >
              Check
            </button>
            ${this.#isBusy ? html`<button @click=${() => this.#stop()}>Stop</button>` : nothing}
            <p class="heading" id="editor-help">
              Paste your solution as it is. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
              ${editor.lasts ? nothing : editor.isLinked ? "It is now too long for a link, so a reload will lose it." : "This browser's storage is blocked or full, so a reload will lose the draft."}
            </p>
          </div>
          <div class="card result" role="status">
            ${statusTemplate(status, editor.code, language)}
            ${status.state === "running" || preloader.status.state === "idle" ? nothing : statusTemplate(preloader.status, editor.code, language)}
          </div>
          ${this.#options()}
        </div>
        <div>
          <div class="toolbar">
            ${this.arrays.input}
            <button ?disabled=${!editor.isLoaded} @click=${() => this.#start("watch")}>
              Watch it run
            </button>
          </div>
          ${this.#stepping.template(editor.code)} ${guard([problem], () => otherLanguages(problem))}
        </div>
      </div>`;
  }
}

customElements.define("site-check", CheckView);
