/** Every way to give the page an array: typing, pasting, a file, an example or a generator. */
import { type TemplateResult, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { consume, isCount, messageOf } from "../../common/index.js";
import { html, icon } from "../../widgets/index.js";
import { download } from "../download.js";
import { loadEdition } from "../editions.js";
import { LightElement } from "../light-element.js";
import type { SharingView } from "../problem-links.js";
import { follow } from "../reactive.js";
import { ArrayField, type Typing } from "./field.js";
import { generator } from "./generator.js";
import { ExamplesMenu } from "./menu.js";
import { paramFields } from "./params.js";
import { problemOffer } from "./problem-offer.js";
import { type TextRead, readText, textOfFile } from "./read.js";
import type { ShownArray } from "./shown.js";
import {
  type Recipe,
  type Source,
  chosenParams,
  edited,
  generated,
  isLinkable,
  withFitting,
  withParams,
} from "./source.js";

const PAGE_EVENTS = ["dragover", "drop", "keydown"];

export class ArrayInput extends LightElement {
  /** A reason from outside, such as a solver's limit, why the array can't be used. */
  @property({ attribute: false }) refusal: string | undefined;

  /** What is wrong with a file or a size that was given, and has changed nothing. */
  @state() private error: string | undefined;
  @state() private replaced: string | undefined;
  @state() private reading: AbortController | undefined;
  readonly #field = new ArrayField((text, typing) => void this.#read(text, typing));
  readonly #menu = new ExamplesMenu(
    this,
    (source) => this.#choose(source),
    (recipe) => void this.generate(recipe),
    (file) => void this.#open(file),
  );
  readonly #shown: ShownArray;
  readonly #changed: (isNewArray: boolean) => void;
  readonly #view: SharingView;

  constructor(shown: ShownArray, view: SharingView, changed: (isNewArray: boolean) => void) {
    super();
    [this.#shown, this.#changed, this.#view] = [shown, changed, view];
    follow(this, shown);
    this.#field.show(shown.entry, shown.source);
  }

  /** Takes an array whose cells were edited in the picture, which is therefore up to date. */
  takeEdit(nums: Int32Array): void {
    const { problem, source } = this.#shown;
    this.#shown.accept(edited(problem, source, nums), [], "cells");
    this.#settle(false);
  }

  showUnsaved(source: Source): void {
    this.#shown.showUnsaved(source);
    this.#settle(true);
  }

  /** With `gesture`, it changes the array's pattern or size, and keeps the parameters that the user set. */
  async generate(recipe: Recipe, gesture?: "generator"): Promise<void> {
    try {
      await loadEdition("site");
      const { problem, source } = this.#shown;
      const made = generated(problem, { ...recipe, n: isCount(recipe.n) ? recipe.n : 0 });
      this.#choose(
        gesture ? withFitting(problem, made, chosenParams(problem, source)) : made,
        gesture,
      );
    } catch (error) {
      this.#showError(messageOf(error));
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of PAGE_EVENTS) document.addEventListener(type, this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of PAGE_EVENTS) document.removeEventListener(type, this);
    this.reading?.abort();
  }

  /** A file may be dropped, and Ctrl+Z pressed, anywhere on the page. */
  handleEvent(event: DragEvent | KeyboardEvent): void {
    // A code editor has its own undo, and takes a dropped file as code.
    if ((event.target as HTMLElement).isContentEditable) return;
    if (event instanceof KeyboardEvent) return this.#shortcut(event);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void this.#open(event.dataTransfer.files[0]);
  }

  #shortcut(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key !== "z" && key !== "y") return;
    const target = event.composedPath()[0] as Element;
    const isTyping =
      target === this.#field.element
        ? this.#field.hasTypingToUndo
        : target.matches("[type=number], dialog *");
    if (isTyping) return;
    consume(event);
    void this.#undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  async #undoOrRedo(direction: "undo" | "redo"): Promise<void> {
    try {
      if (await this.#shown.undoOrRedo(direction)) this.#settle(true);
    } catch (error) {
      this.#showError(messageOf(error));
    }
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      await this.#read(await textOfFile(file), undefined, file.name);
    } catch (error) {
      this.#showError(messageOf(error));
    }
  }

  async #read(text: string, typing?: Typing, fileName?: string): Promise<void> {
    const shown = this.#shown;
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const refuse = (error: unknown): TextRead => ({ source: messageOf(error), notes: [] });
    const {
      source: result,
      notes,
      offer,
    } = await readText(shown.problem, text, shown.source.params, signal).catch(refuse);
    if (signal.aborted) return;
    if (typeof result !== "string") {
      shown.accept(result, notes, typing, offer);
    } else if (fileName && shown.entry.refused?.text.trim()) {
      // The file is still on its disk, but the text in the field is nowhere else.
      return this.#showError(`“${fileName}” was refused too: ${result}`);
    } else {
      shown.refuse(text, result, typing, offer);
    }
    this.#settle(typeof result !== "string", typing);
  }

  #choose(source: Source, gesture?: string): void {
    this.#shown.accept(source, [], gesture);
    this.#settle(true);
  }

  /** Text that stands refused is stored nowhere else, so it stays. */
  #setParam(name: string, value: number): void {
    const shown = this.#shown;
    shown.setParams(withParams(shown.source, { [name]: value }), name);
    this.#settle(true);
  }

  /** Ends any change of entry. What was typed stays in the field as it is. */
  #settle(isNewArray: boolean, typing?: Typing): void {
    if (!typing) this.#field.show(this.#shown.entry, this.#shown.source);
    this.replaced = typing?.replaced;
    this.#showError(undefined);
    this.#changed(isNewArray);
  }

  #showError(error: string | undefined): void {
    this.reading?.abort();
    [this.error, this.reading] = [error, undefined];
  }

  protected override render(): TemplateResult {
    const { entry, source, problem } = this.#shown;
    const refusal = entry.refused?.message ?? this.refusal;
    const errors = [refusal, this.error].filter(Boolean);
    const make = (recipe: Recipe): void => void this.generate(recipe, "generator");
    // A solver's refusal begins with the name of what it refuses.
    const badParam = Object.keys(source.params).find((name) =>
      this.refusal?.startsWith(`${name} is`),
    );
    this.#field.element.setAttribute(
      "aria-invalid",
      String(!!entry.refused || (!!refusal && !badParam)),
    );
    const params = paramFields(
      problem,
      source,
      badParam,
      (name, value) => this.#setParam(name, value),
      (error) => this.#showError(error),
    );
    // Compare has the generator under its picture.
    const extra = this.#view === "compare" ? nothing : generator(problem, source, make);
    return html`<div class="given">
        ${params}
        <div class="labelled">
          <label class="heading" for="nums">Array: type, paste from LeetCode, or drop a file</label>
          <div class="entry">
            ${this.#field.element}${this.#undoButtons()}${this.#menu.button()}
          </div>
        </div>
      </div>
      ${this.#menu.panel(problem, extra)}
      <div id="nums-messages" aria-live="polite">
        ${this.reading ? html`<p class="note reading">Reading… <progress aria-label="Reading"></progress></p>` : nothing}
        ${entry.offer ? problemOffer(entry.offer, this.#view) : nothing}
        ${refusal ? nothing : this.#notes()}
        ${errors.length > 0 ? html`<div class="error" role="alert">${errors.map((text) => html`<p class=${text === refusal ? "refusal" : ""}>${text}</p>`)}</div>` : nothing}
      </div>`;
  }

  /** Both appear together and then stay, so that neither moves under a second click. */
  #undoButtons(): TemplateResult | typeof nothing {
    const { entry, own } = this.#shown;
    if (!own.current) return nothing;
    const button = (way: "undo" | "redo", label: string, title: string): unknown =>
      html`<button
        class="quiet"
        aria-label=${label}
        title=${title}
        aria-disabled=${!own.neighbour(way, entry)}
        @click=${() => this.#undoOrRedo(way)}
      >
        ${icon(way)}
      </button>`;
    return html`<div class="undo">
      ${button("undo", "Undo", "Undo: bring back the array that you had before")}
      ${button("redo", "Redo", "Redo")}
    </div>`;
  }

  #notes(): TemplateResult {
    const { entry, source } = this.#shown;
    const replaced = this.replaced && `This replaced ${this.replaced}. Undo brings them back.`;
    const notes = replaced ? [replaced, ...entry.notes] : entry.notes;
    const save = (): void =>
      download("jump-game-array.txt", new Blob([`[${source.nums.join()}]\n`]));
    const warning = source.lasts?.then((lasts) =>
      lasts
        ? nothing
        : html`<p class="note">This browser won't store it, so a reload will lose it.</p>`,
    );
    const unlinked = html`<p class="heading unlinked">
        This array is too long for a link.
        <button class="quiet" @click=${save}>Save it as a file</button>
      </p>
      ${until(warning)}`;
    return html`${notes.map((note) => html`<p class="note">${note}</p>`)}
    ${isLinkable(source) ? nothing : unlinked}`;
  }
}

customElements.define("site-array", ArrayInput);
