/** The field in which a teacher gives their own arrays, for Practise and the worksheet. */
import type { TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { grouped, messageOf } from "../../common/index.js";
import { html, scrollToStart } from "../../widgets/index.js";
import { valueOf } from "../form-events.js";
import { LightElement } from "../light-element.js";
import type { Link } from "../link.js";
import { type SetDraft, type Slot, setDraftIn } from "../work/index.js";
import { readSet, writeSet } from "./set-text.js";
import { LONGEST_LINKED_TEXT } from "./source.js";

/** It is read at every keystroke. */
const LONGEST_TEXT = 50_000;

export class SetField extends LightElement {
  /** The last good arrays. With none, the view makes its own from a seed. */
  arrays: Int32Array[] = [];
  /** As a link has them. A link's bad text is stored nowhere else, so it stays. */
  linked: string | undefined;

  @state() private text = "";
  @state() private notes: string[] = [];
  @state() refusal: string | undefined;
  readonly #draft: Slot<SetDraft>;
  readonly #changed: () => void;
  readonly #check: ((nums: Int32Array) => unknown) | undefined;

  constructor(
    link: Link,
    view: string,
    changed: () => void,
    check?: (nums: Int32Array) => unknown,
  ) {
    super();
    [this.#draft, this.#changed, this.#check] = [setDraftIn(view), changed, check];
    const given = link.all("nums").join("\n");
    this.linked = given || undefined;
    this.#read(given);
    if (!this.refusal) this.text = writeSet(this.arrays, "\n");
    const draft = this.#draft.get();
    if (draft && draft.linked === this.linked) this.#read(draft.text);
  }

  #read(text: string): void {
    this.text = text;
    try {
      if (text.length > LONGEST_TEXT)
        throw new Error(
          `The text is longer than the limit of ${grouped(LONGEST_TEXT)} characters.`,
        );
      const { arrays, notes } = readSet(text, this.#check);
      const linked = writeSet(arrays, ";");
      if (linked.length > LONGEST_LINKED_TEXT)
        throw new Error(
          `These arrays need more than the ${grouped(LONGEST_LINKED_TEXT)} characters that a link can hold.`,
        );
      [this.arrays, this.notes, this.linked, this.refusal] = [
        arrays,
        notes,
        linked || undefined,
        undefined,
      ];
    } catch (error) {
      this.refusal = messageOf(error);
    }
  }

  #type(text: string): void {
    const before = this.linked;
    this.#read(text);
    this.#draft.set({ text, linked: this.linked });
    if (this.linked !== before) this.#changed();
  }

  protected override render(): TemplateResult {
    const { text, notes, refusal } = this;
    return html`<label class="labelled">
        <span class="heading">Your own arrays, one to a line</span>
        <textarea
          translate="no"
          rows=${Math.min(text.split("\n").length, 4)}
          spellcheck="false"
          autocomplete="off"
          placeholder="such as 2, 3, 1, 1, 4"
          aria-invalid=${!!refusal}
          .value=${text}
          @input=${(event: Event) => this.#type(valueOf(event))}
          @blur=${scrollToStart}
        ></textarea>
      </label>
      <div aria-live="polite">
        ${refusal ? html`<p class="error" role="alert">${refusal}</p>` : notes.map((note) => html`<p class="note">${note}</p>`)}
      </div>`;
  }
}

customElements.define("site-set-field", SetField);
