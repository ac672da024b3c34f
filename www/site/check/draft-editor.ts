/** The editor, kept in step with the stored draft and with what other tabs write to it. */
import type { Problem } from "#generated/glue.js";
import { type ReactiveControllerHost, type TemplateResult, html, nothing } from "lit";
import type { CodeLanguage } from "../../runner/index.js";
import { State } from "../reactive.js";
import { Draft } from "../work/index.js";
import type { Editor } from "./editor.js";

function starter({ entry, returns }: Problem, language: CodeLanguage): string {
  return language === "python"
    ? `class Solution:\n    def ${entry}(self, nums: List[int]) -> ${returns}:\n        pass\n`
    : `var ${entry} = function (nums) {\n    \n};\n`;
}

export class DraftEditor {
  readonly #editor: State<Editor | undefined>;
  readonly #lasts: State<boolean>;
  /** Whether another tab has written a different version. */
  readonly #hasRival: State<boolean>;
  #draft: Draft | undefined;
  readonly #reopen: () => void;

  /** `reopen` asks the host to `open` it again, since the draft has changed under it. */
  constructor(host: ReactiveControllerHost, reopen: () => void) {
    this.#editor = new State<Editor | undefined>(host, undefined);
    this.#lasts = new State(host, true);
    this.#hasRival = new State(host, false);
    this.#reopen = reopen;
    const otherTabWrote = (): void => (this.#draft?.isBehind ? reopen() : this.#lookForRival());
    host.addController({
      hostConnected: () => addEventListener("storage", otherTabWrote),
      hostDisconnected: () => {
        removeEventListener("storage", otherTabWrote);
        this.#editor.value?.destroy();
      },
    });
  }

  get isLoaded(): boolean {
    return !!this.#editor.value;
  }

  /** Whether the latest edit will survive a reload. */
  get lasts(): boolean {
    return this.#lasts.value;
  }

  get code(): string {
    return this.#editor.value?.state.doc.toString() ?? "";
  }

  async open(problem: Problem, language: CodeLanguage): Promise<void> {
    const { createEditor } = await import("./editor.js");
    const draft = (this.#draft = new Draft(problem.number, language));
    const code = draft.open() ?? starter(problem, language);
    this.#editor.value?.destroy();
    this.#editor.value = createEditor(code, language, (code) => {
      this.#lasts.value = draft.write(code);
      this.#lookForRival();
    });
    this.#lookForRival();
  }

  #lookForRival(): void {
    this.#hasRival.value = this.#draft?.rival !== undefined;
  }

  #rivalNotice(): TemplateResult | typeof nothing {
    const draft = this.#draft;
    if (!draft || !this.#hasRival.value) return nothing;
    const swap = (): void => {
      draft.swap();
      this.#reopen();
    };
    const discard = (): void => {
      draft.discardRival();
      this.#lookForRival();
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
        ${this.#editor.value?.dom ?? html`<p class="heading">Loading the editor…</p>`}
      </div>`;
  }
}
