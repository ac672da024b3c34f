/** `#view=check`: finds the smallest array on which a learner's solution fails. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { JumpGameElement } from "../../api/element.js";
import { consume, messageOf } from "../../common/index.js";
import { LANGUAGES } from "../../player/index.js";
import { type CodeLanguage, type Verdict, judge } from "../../runner/index.js";
import type { Fields } from "../address.js";
import type { Link } from "../link.js";
import { problems, readProblem } from "../problems.js";
import { View } from "../view.js";
import { DraftEditor } from "./draft-editor.js";
import { otherLanguages } from "./other-languages.js";
import { report } from "./report.js";

type Status =
  | { state: "idle" | "stopped" }
  | { state: "running"; activity: string; progress?: number }
  | { state: "failed"; message: string }
  | { state: "judged"; verdict: Verdict; player?: JumpGameElement };

const CODE_LANGUAGES: CodeLanguage[] = ["python", "javascript"];

export class CheckView extends View {
  @state() private problem: Problem;
  @state() private language: CodeLanguage;
  @state() private status: Status = { state: "idle" };
  #running: AbortController | undefined;
  readonly #editor = new DraftEditor(this, () => void this.#openEditor());

  constructor(link: Link) {
    super(link);
    this.problem = readProblem(link);
    this.language = link.choice("code", CODE_LANGUAGES, IS_OFFLINE_FILE ? "javascript" : "python");
    this.addEventListener("keydown", (event) => this.#shortcut(event), { capture: true });
    void this.#openEditor();
  }

  fields(): Fields {
    return { view: "check", problem: this.problem.number, code: this.language };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
  }

  async #openEditor(): Promise<void> {
    try {
      await this.#editor.open(this.problem, this.language);
    } catch (error) {
      this.status = {
        state: "failed",
        message: `The editor could not be loaded. ${messageOf(error)}`,
      };
    }
  }

  #choose(problem: Problem, language: CodeLanguage): void {
    this.#stop();
    [this.problem, this.language, this.status] = [problem, language, { state: "idle" }];
    void this.#openEditor();
  }

  #shortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    void this.#check();
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.status = { state: "stopped" };
  }

  async #check(): Promise<void> {
    if (!this.#editor.isLoaded) return;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const submission = {
      problem: this.problem,
      language: this.language,
      code: this.#editor.code,
    };
    const show = (status: Status): void => {
      if (signal.aborted) return;
      this.status = status;
      if (status.state === "running") return;
      this.#running = undefined;
      void this.reveal(".result");
    };
    show({ state: "running", activity: "Starting" });
    void this.reveal(".result");
    try {
      const verdict = await judge(
        submission,
        (activity, progress) => show({ state: "running", activity, progress }),
        signal,
      );
      show({ state: "judged", verdict, player: this.#playerFor(verdict) });
    } catch (error) {
      show({ state: "failed", message: messageOf(error) });
    }
  }

  /** A right solver on the failing array, open at its answer. */
  #playerFor(verdict: Verdict): JumpGameElement | undefined {
    const failing =
      "failing" in verdict
        ? verdict.failing.case
        : verdict.kind === "endless"
          ? verdict.case
          : undefined;
    return (
      failing &&
      Object.assign(document.createElement("jump-game"), {
        nums: failing.nums,
        algorithm: this.problem.reference,
        step: Infinity,
      })
    );
  }

  #statusTemplate(): TemplateResult {
    const status = this.status;
    switch (status.state) {
      case "idle":
        return html`<p class="lede">
          Your code runs only when you ask, in this browser, and is sent nowhere.
        </p>`;
      case "stopped":
        return html`<p>Stopped.</p>`;
      case "failed":
        return html`<p class="error">${status.message}</p>`;
      case "running":
        return html`<p>${status.activity}…</p>
          <progress aria-label=${status.activity} value=${status.progress ?? nothing}></progress>`;
      case "judged":
        return report(status.verdict);
    }
  }

  #choices(): TemplateResult {
    const [problem, language] = [this.problem, this.language];
    return html`<div class="actions">
      <div class="segments" role="group" aria-label="Problem">
        ${problems().map((other) => html`<button aria-pressed=${other === problem} @click=${() => this.#choose(other, language)}>${other.number}. ${other.question}</button>`)}
      </div>
      <div class="segments" role="group" aria-label="Language">
        ${CODE_LANGUAGES.map((id) => html`<button aria-pressed=${id === language} @click=${() => this.#choose(problem, id)}>${LANGUAGES[id]}</button>`)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const status = this.status;
    const player = status.state === "judged" ? status.player : undefined;
    return html`${this.linkComplaints()}
      <h1>Find the smallest array that breaks your code</h1>
      <div class="checker">
        <div>
          ${this.#choices()}${this.#editor.template()}
          <div class="actions">
            <button
              class="primary"
              ?disabled=${!this.#editor.isLoaded}
              @click=${() => this.#check()}
            >
              Check
            </button>
            ${status.state === "running" ? html`<button @click=${() => this.#stop()}>Stop</button>` : nothing}
            <p class="heading" id="editor-help">
              Paste your solution as it is. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
              ${this.#editor.lasts ? nothing : "This browser's storage is blocked or full, so a reload will lose the draft."}
            </p>
          </div>
        </div>
        <div>
          <div class="card result" role="status">${this.#statusTemplate()}</div>
          ${
            player
              ? html`<p class="heading">
                    The right answer on that array. Step back to see how it is found.
                  </p>
                  ${player}`
              : nothing
          }
          ${guard([this.problem], () => otherLanguages(this.problem))}
        </div>
      </div>`;
  }
}

customElements.define("site-check", CheckView);
