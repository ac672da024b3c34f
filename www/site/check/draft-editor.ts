/** The editor, kept in step with the stored draft and with what other tabs write to it. */
import { type ReactiveControllerHost, type TemplateResult, html, nothing } from "lit";
import { Draft } from "../work/index.js";
import type { Editor } from "./editor.js";
import type { CodeLanguage } from "./sandbox/protocol.js";

function starter(problem: number, language: CodeLanguage): string {
  const [name, type] = problem === 55 ? ["canJump", "bool"] : ["jump", "int"];
  return language === "python"
    ? `class Solution:\n    def ${name}(self, nums: List[int]) -> ${type}:\n        pass\n`
    : `var ${name} = function (nums) {\n    \n};\n`;
}

export class DraftEditor {
  /** Whether the latest edit will survive a reload. */
  lasts = true;

  #editor: Editor | undefined;
  #draft: Draft | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #reopen: () => void;

  /** `reopen` asks the host to `open` it again, since the draft has changed under it. */
  constructor(host: ReactiveControllerHost, reopen: () => void) {
    [this.#host, this.#reopen] = [host, reopen];
    const otherTabWrote = (): void => (this.#draft?.isBehind ? reopen() : host.requestUpdate());
    host.addController({
      hostConnected: () => addEventListener("storage", otherTabWrote),
      hostDisconnected: () => {
        removeEventListener("storage", otherTabWrote);
        this.#editor?.destroy();
      },
    });
  }

  get isLoaded(): boolean {
    return !!this.#editor;
  }

  get code(): string {
    return this.#editor?.state.doc.toString() ?? "";
  }

  async open(problem: number, language: CodeLanguage): Promise<void> {
    const { createEditor } = await import("./editor.js");
    const draft = (this.#draft = new Draft(problem, language));
    const code = draft.open() ?? starter(problem, language);
    this.#editor?.destroy();
    this.#editor = createEditor(code, language, (code) => {
      this.lasts = draft.write(code);
      this.#host.requestUpdate();
    });
    this.#host.requestUpdate();
  }

  #rivalNotice(): TemplateResult | typeof nothing {
    const draft = this.#draft;
    if (draft?.rival === undefined) return nothing;
    const swap = (): void => {
      draft.swap();
      this.#reopen();
    };
    const discard = (): void => {
      draft.discardRival();
      this.#host.requestUpdate();
    };
    return html`<div class="note actions" role="alert">
      <p>Another tab has written a different version of this draft. Both are kept.</p>
      <button @click=${swap}>Swap to the other</button>
      <button @click=${discard}>Keep only this one</button>
    </div>`;
  }

  template(): TemplateResult {
    return html`${this.#rivalNotice()}
      <div class="card editor">
        ${this.#editor?.dom ?? html`<p class="heading">Loading the editor…</p>`}
      </div>`;
  }
}
