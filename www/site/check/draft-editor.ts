/** The editor, kept in step with the stored draft. A link's code is edited apart from that. */
import type { Problem } from "#generated/glue.js";
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { CODE_LANGUAGES, type CodeLanguage } from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import { State } from "../reactive.js";
import { Draft } from "../work/index.js";
import { draftNotices, notice } from "./draft-notices.js";
import type { Editor } from "./editor.js";
import { LONGEST_SOURCE, pack } from "./linked-code.js";
import type { Counts } from "./work-report.js";

export interface EditorListener {
  /** Asks the host to `open` it again, since the draft has changed under it. */
  reopen: () => void;
  typed: () => void;
}

export class DraftEditor {
  readonly #editor: State<Editor | undefined>;
  readonly #lasts: State<boolean>;
  readonly #packed: State<string | undefined>;
  readonly #host: ReactiveControllerHost;
  readonly #reopen: () => void;
  readonly #typed: () => void;
  #draft: Draft | undefined;
  #starter = "";
  #linked: string | undefined;
  /** What the draft was before most of it was last replaced, as by a paste. */
  #displaced = "";
  #openings = 0;

  constructor(host: ReactiveControllerHost, { reopen, typed }: EditorListener) {
    this.#editor = new State<Editor | undefined>(host, undefined);
    this.#packed = new State<string | undefined>(host, undefined);
    this.#lasts = new State(host, true);
    [this.#host, this.#reopen, this.#typed] = [host, reopen, typed];
    const otherTabWrote = (): void =>
      this.#draft?.isBehind && !this.isLinked ? reopen() : host.requestUpdate();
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

  get isLinked(): boolean {
    return this.#linked !== undefined;
  }

  /** Whether the latest edit will survive a reload. */
  get lasts(): boolean {
    return this.isLinked ? !!this.source : this.#lasts.value;
  }

  get code(): string {
    return this.#editor.value?.state.doc.toString() ?? "";
  }

  get isStarter(): boolean {
    return this.code === this.#starter;
  }

  /** The code as a link holds it, unless it is too long for one. */
  get source(): string | undefined {
    const packed = this.#packed.value;
    return packed && packed.length <= LONGEST_SOURCE ? packed : undefined;
  }

  /** Once it has a link's code, it shows that until the reader leaves it. */
  async open(problem: Problem, language: CodeLanguage, linked = this.#linked): Promise<void> {
    const opening = ++this.#openings;
    const [{ createEditor }, grammar] = await Promise.all([
      import("./editor.js"),
      CODE_LANGUAGES[language].grammar(),
    ]);
    const draft = new Draft(problem.number, language);
    const starter = CODE_LANGUAGES[language].starter(problem);
    const own = draft.open() ?? starter;
    const packed = await pack(linked ?? own);
    if (opening !== this.#openings) return;
    [this.#draft, this.#starter, this.#displaced] = [draft, starter, own];
    this.#linked = linked === own ? undefined : linked;
    this.#packed.value = packed;
    this.#editor.value?.destroy();
    this.#editor.value = createEditor(linked ?? own, grammar, (code, replaced) =>
      this.#edited(code, replaced),
    );
  }

  /** Takes the code to where it belongs. The draft here goes back to what the code replaced. */
  async moveTo(problem: Problem, language: CodeLanguage): Promise<void> {
    if (!this.isLinked) {
      const target = new Draft(problem.number, language);
      // The draft here may be the only copy that lasts.
      if (target.replace(this.code, CODE_LANGUAGES[language].starter(problem)))
        this.#draft?.write(this.#displaced);
    }
    await this.open(problem, language);
  }

  showCounts(counts: Counts | undefined): void {
    this.#editor.value?.showCounts(counts);
  }

  #edited(code: string, replaced: string | undefined): void {
    if (replaced?.trim()) this.#displaced = replaced;
    if (this.isLinked) this.#linked = code;
    else this.#lasts.value = !!this.#draft?.write(code);
    this.#typed();
    this.#host.requestUpdate();
    void pack(code).then((packed) => code === this.code && (this.#packed.value = packed));
  }

  #linkNotice(): TemplateResult {
    const leave = (): void => {
      this.#linked = undefined;
      this.#reopen();
    };
    const keep = (): void => {
      this.#draft?.replace(this.code, this.#starter);
      leave();
    };
    return notice(
      "This code came in a link. It runs only when you ask, and your own draft is untouched.",
      {
        "Back to my draft": leave,
        "Make it my draft": keep,
      },
    );
  }

  template(): TemplateResult {
    const draft = this.#draft;
    return html`${this.isLinked ? this.#linkNotice() : draft ? draftNotices(draft, this.#reopen) : nothing}
      <div class="card editor">
        ${this.#editor.value?.dom ?? html`<p class="heading">Loading the editor…</p>`}
      </div>`;
  }
}
