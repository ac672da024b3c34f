/** `#view=check`: finds the smallest array on which a learner's solution fails. */
import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { messageOf } from "../../api/engine.js";
import { LANGUAGES } from "../../player/settings.js";
import type { JumpGameElement } from "../../player/types.js";
import { consume } from "../../player/util.js";
import type { Fields } from "../address.js";
import type { Link } from "../link.js";
import { QUESTIONS } from "../solvers.js";
import { View } from "../view.js";
import { Draft } from "../work/index.js";
import type { Editor } from "./editor.js";
import { otherLanguages } from "./other-languages.js";
import { report } from "./report.js";
import type { CodeLanguage } from "./sandbox/protocol.js";
import type { Verdict } from "./verdict.js";

type Status =
  | { state: "idle" | "stopped" }
  | { state: "running"; activity: string; progress?: number }
  | { state: "failed"; message: string }
  | { state: "judged"; verdict: Verdict; player?: JumpGameElement };

const CODE_LANGUAGES: CodeLanguage[] = ["python", "javascript"];

function starter(problem: number, language: CodeLanguage): string {
  const [name, type] = problem === 55 ? ["canJump", "bool"] : ["jump", "int"];
  return language === "python"
    ? `class Solution:\n    def ${name}(self, nums: List[int]) -> ${type}:\n        pass\n`
    : `var ${name} = function (nums) {\n    \n};\n`;
}

export class CheckView extends View {
  #problem: number;
  #language: CodeLanguage;
  #editor: Editor | undefined;
  #status: Status = { state: "idle" };
  #running: AbortController | undefined;
  #draft: Draft | undefined;
  #draftLasts = true;
  readonly #otherTabWrote = (): void =>
    this.#draft?.isBehind ? void this.#openEditor() : this.requestUpdate();

  constructor(link: Link) {
    super(link);
    this.#problem = Number(link.choice("problem", ["55", "45"], "55"));
    this.#language = link.choice("code", CODE_LANGUAGES, IS_OFFLINE_FILE ? "javascript" : "python");
    this.addEventListener("keydown", (event) => this.#shortcut(event), { capture: true });
    void this.#openEditor();
  }

  fields(): Fields {
    return { view: "check", problem: this.#problem, code: this.#language };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.#otherTabWrote);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.#otherTabWrote);
    this.#running?.abort();
    this.#editor?.destroy();
  }

  async #openEditor(): Promise<void> {
    try {
      const { createEditor } = await import("./editor.js");
      const draft = (this.#draft = new Draft(this.#problem, this.#language));
      const code = draft.open() ?? starter(this.#problem, this.#language);
      this.#editor?.destroy();
      this.#editor = createEditor(code, this.#language, (code) => {
        this.#draftLasts = draft.write(code);
        this.requestUpdate();
      });
      this.requestUpdate();
    } catch (error) {
      this.#show({
        state: "failed",
        message: `The editor could not be loaded. ${messageOf(error)}`,
      });
    }
  }

  #choose(problem: number, language: CodeLanguage): void {
    this.#stop();
    [this.#problem, this.#language, this.#status] = [problem, language, { state: "idle" }];
    void this.#openEditor();
    this.commit();
  }

  #show(status: Status): void {
    this.#status = status;
    this.requestUpdate();
  }

  #shortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    void this.#check();
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#show({ state: "stopped" });
  }

  async #check(): Promise<void> {
    if (!this.#editor) return;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const submission = {
      problem: this.#problem,
      language: this.#language,
      code: this.#editor.state.doc.toString(),
    };
    const show = (status: Status): void => {
      if (signal.aborted) return;
      this.#show(status);
      if (status.state === "running") return;
      this.#running = undefined;
      void this.redrawAndReveal(".result");
    };
    show({ state: "running", activity: "Starting" });
    void this.redrawAndReveal(".result");
    try {
      const { judge } = await import("./judge.js");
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
      "failure" in verdict
        ? verdict.failure.case
        : verdict.kind === "endless"
          ? verdict.case
          : undefined;
    const algorithm = this.#problem === 55 ? "greedy" : "bfs";
    return (
      failing &&
      Object.assign(document.createElement("jump-game"), {
        nums: failing.nums,
        algorithm,
        step: Infinity,
      })
    );
  }

  #statusTemplate(): TemplateResult {
    const status = this.#status;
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
    const [problem, language] = [this.#problem, this.#language];
    return html`<div class="actions">
      <div class="segments" role="group" aria-label="Problem">
        ${[55, 45].map((id) => html`<button aria-pressed=${id === problem} @click=${() => this.#choose(id, language)}>${id}. ${QUESTIONS[id]}</button>`)}
      </div>
      <div class="segments" role="group" aria-label="Language">
        ${CODE_LANGUAGES.map((id) => html`<button aria-pressed=${id === language} @click=${() => this.#choose(problem, id)}>${LANGUAGES[id]}</button>`)}
      </div>
    </div>`;
  }

  #rivalNotice(): TemplateResult | typeof nothing {
    const draft = this.#draft;
    if (draft?.rival === undefined) return nothing;
    const swap = (): void => {
      draft.swap();
      void this.#openEditor();
    };
    const discard = (): void => {
      draft.discardRival();
      this.requestUpdate();
    };
    return html`<div class="note actions" role="alert">
      <p>Another tab has written a different version of this draft. Both are kept.</p>
      <button @click=${swap}>Swap to the other</button>
      <button @click=${discard}>Keep only this one</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const status = this.#status;
    const player = status.state === "judged" ? status.player : undefined;
    return html`${this.linkProblems()}
      <h1>Find the smallest array that breaks your code</h1>
      <div class="checker">
        <div>
          ${this.#choices()}${this.#rivalNotice()}
          <div class="card editor">
            ${this.#editor?.dom ?? html`<p class="heading">Loading the editor…</p>`}
          </div>
          <div class="actions">
            <button class="primary" ?disabled=${!this.#editor} @click=${() => this.#check()}>
              Check
            </button>
            ${status.state === "running" ? html`<button @click=${() => this.#stop()}>Stop</button>` : nothing}
            <p class="heading" id="editor-help">
              Paste your solution as it is. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
              ${this.#draftLasts ? nothing : "This browser's storage is blocked or full, so a reload will lose the draft."}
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
          ${guard([this.#problem], () => otherLanguages(this.#problem))}
        </div>
      </div>`;
  }
}

customElements.define("site-check", CheckView);
