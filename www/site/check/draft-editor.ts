/** The editor, kept in step with the stored draft. A link's code is edited apart from that. */
import type { Problem } from "#generated/glue.js";
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { grouped, messageOf } from "../../common/index.js";
import { CODE_LANGUAGES, type CodeLanguage } from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import { keepAddress } from "../address.js";
import { notice } from "../notice.js";
import { State, follow } from "../reactive.js";
import { Draft, anyWork } from "../work/index.js";
import { draftNotices } from "./draft-notices.js";
import type * as Editing from "./editor.js";
import { LONGEST_CODE } from "./linked-code.js";
import type { Marks } from "./marks.js";

const LINKED =
  "This code came in a link. It runs only when you ask, and your own draft is untouched.";
const TOO_LONG = `That text was not put in: the editor's limit is ${grouped(LONGEST_CODE)} characters.`;

/** The editor has one kind of line break. */
const asEdited = (code: string): string => code.replace(/\r\n?/g, "\n");

export interface DraftListener {
  typed(): void;
  /** Hears that the reader has left a link's code for their own draft. */
  leftLink(): void;
}

export class DraftEditor {
  /** The text, which is known before the editor has loaded. */
  code = "";
  problem: Problem;
  language: CodeLanguage;
  /** Whether the latest edit will survive a reload. */
  lasts = true;

  readonly #host: ReactiveControllerHost;
  readonly #listener: DraftListener;
  readonly #error: State<string | undefined>;
  #editing: typeof Editing | undefined;
  #editor: Editing.Editor | undefined;
  #draft: Draft;
  /** A link's code belongs to the problem and the language that it came with. */
  #linked: { problem: Problem; language: CodeLanguage; code: string } | undefined;
  /** What the draft was before most of it was last replaced, as by a paste. */
  #displaced = "";

  constructor(
    host: ReactiveControllerHost,
    problem: Problem,
    language: CodeLanguage,
    linked: string | undefined,
    listener: DraftListener,
  ) {
    [this.#host, this.#listener, this.problem, this.language] = [host, listener, problem, language];
    this.#error = new State<string | undefined>(host, undefined);
    this.#draft = new Draft(problem.number, language);
    this.#reopen(linked);
    follow(host, anyWork);
    host.addController({
      hostConnected: () => void this.#load(),
      hostUpdate: () => !this.isLinked && this.#draft.isBehind && this.#reopen(),
      hostDisconnected: () => this.#editor?.destroy(),
    });
  }

  get isLoaded(): boolean {
    return !!this.#editor;
  }

  get isLinked(): boolean {
    return this.#hasLinkFor(this.problem, this.language);
  }

  get isStarter(): boolean {
    return this.code === this.#starter;
  }

  get #starter(): string {
    return CODE_LANGUAGES[this.language].starter(this.problem);
  }

  open(language: CodeLanguage): void {
    if (this.isLinked) keepAddress();
    this.#show(this.problem, language);
  }

  /** Takes the code to where it belongs. The draft here goes back to what the code replaced. */
  moveTo(problem: Problem, language: CodeLanguage): void {
    const [{ code }, from, to] = [this, this.#draft, new Draft(problem.number, language)];
    if (this.isLinked) {
      this.#linked = { problem, language, code };
      if (from.linkEdits.has(code) && to.linkEdits.add(code)) from.linkEdits.remove(code);
    } else {
      // The draft here may be the only copy that lasts.
      if (to.replace(code, CODE_LANGUAGES[language].starter(problem))) from.write(this.#displaced);
      if (this.#hasLinkFor(problem, language)) this.#linked = undefined;
    }
    this.#show(problem, language);
  }

  /** `current` is the line that the player is on. */
  showMarks(marks: Marks | undefined, current: number | undefined): void {
    this.#editor?.showCurrent(current);
    this.#editor?.showMarks(marks);
  }

  patch(before: string, after: string): void {
    this.#editor?.patch(before, after);
    // Undo is then one key away. On a phone, a keyboard would cover the verdict.
    if (matchMedia("(pointer: fine)").matches) this.#editor?.focus();
  }

  #hasLinkFor(problem: Problem, language: CodeLanguage): boolean {
    return this.#linked?.problem.number === problem.number && this.#linked.language === language;
  }

  async #load(): Promise<void> {
    try {
      [this.#editing] = await Promise.all([
        import("./editor.js"),
        CODE_LANGUAGES[this.language].grammar(),
      ]);
      this.#mount();
    } catch (error) {
      this.#error.value = `The editor could not be loaded. ${messageOf(error)}`;
    }
  }

  #show(problem: Problem, language: CodeLanguage): void {
    [this.problem, this.language, this.#draft] = [
      problem,
      language,
      new Draft(problem.number, language),
    ];
    this.#reopen();
  }

  /** Shows the draft as it is stored, unless there is a link's code for it. */
  #reopen(linked?: string): void {
    const { problem, language } = this;
    const own = (this.#displaced = asEdited(this.#draft.open() ?? this.#starter));
    if (linked !== undefined && asEdited(linked) !== own)
      this.#linked = { problem, language, code: asEdited(linked) };
    this.code = (this.isLinked ? this.#linked?.code : undefined) ?? own;
    this.#mount();
  }

  #mount(): void {
    if (!this.#editing) return;
    this.#editor?.destroy();
    this.#editor = this.#editing.createEditor(this.code, CODE_LANGUAGES[this.language].grammar(), {
      changed: (code, replaced) => this.#edited(code, replaced),
      refused: () => (this.#error.value = TOO_LONG),
    });
    this.#error.value = undefined;
  }

  #edited(code: string, replaced: string | undefined): void {
    const before = this.code;
    this.code = code;
    if (replaced?.trim()) this.#displaced = replaced;
    if (this.#linked && this.isLinked) {
      this.#linked.code = code;
      this.lasts = this.#draft.linkEdits.add(code, before);
    } else this.lasts = this.#draft.write(code);
    this.#error.value = undefined;
    this.#listener.typed();
  }

  #linkNotice(): TemplateResult {
    const leave = (): void => {
      this.#linked = undefined;
      this.#reopen();
      this.#host.requestUpdate();
    };
    const back = (): void => {
      keepAddress();
      this.#listener.leftLink();
      leave();
    };
    const keep = (): void => {
      if (this.#draft.replace(this.code, this.#starter)) this.#draft.linkEdits.remove(this.code);
      leave();
    };
    return notice(LINKED, { "Back to my draft": back, "Make it my draft": keep }, "alert");
  }

  template(): TemplateResult {
    const error = this.#error.value;
    return html`${this.isLinked ? this.#linkNotice() : draftNotices(this.#draft, (edits) => this.#reopen(edits))}
      ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      <div class="card editor">
        ${this.#editor?.dom ?? html`<p class="heading">Loading the editor…</p>`}
      </div>`;
  }
}
