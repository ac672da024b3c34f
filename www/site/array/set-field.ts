/** The field in which a teacher gives their own arrays, for Practise and the worksheet. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { grouped, messageOf } from "../../common/index.js";
import type { NamedInput } from "../../player/index.js";
import { html, scrollToStart } from "../../widgets/index.js";
import { keepAddress } from "../address.js";
import type { Description } from "../description.js";
import { type Fields, LONGEST_FIELD } from "../fields.js";
import { valueOf } from "../form-events.js";
import { LightElement } from "../light-element.js";
import type { Link } from "../link.js";
import { notice } from "../notice.js";
import { TypedSets } from "../work/index.js";
import { LONGEST_SET, type SetLimits, readSet, writeSet } from "./set-text.js";
import { exampleOf, readParams } from "./source.js";
import { typedText } from "./typed.js";

/** One character too many is enough to be refused, and much more would freeze the field. */
const LONGEST_SHOWN = LONGEST_SET + 1;

export class SetField extends LightElement {
  /** The last good inputs. With none, the view makes its own from a seed. */
  inputs: NamedInput[] = [];
  /** As a link has them. A link's bad text is stored nowhere else, so it stays. */
  linked: string | undefined;
  #lastGood: string | undefined;

  @state() private text = "";
  @state() private notes: string[] = [];
  @state() refusal: string | undefined;
  readonly #typed: TypedSets;
  readonly #changed: () => void;
  readonly #limits: SetLimits;
  readonly #problem: Problem;

  constructor(link: Link, view: string, problem: Problem, changed: () => void, limits?: SetLimits) {
    super();
    [this.#typed, this.#changed] = [new TypedSets(view, problem.format), changed];
    [this.#problem, this.#limits] = [problem, { ...limits, params: readParams(link, problem) }];
    const given = link.all("nums").join("\n");
    this.linked = given || undefined;
    this.#read(given);
    if (!this.refusal) this.text = writeSet(this.inputs, problem, "\n");
    const typed = this.#typed.all.find(({ linked }) => linked === this.linked);
    if (typed) this.#read(typed.text);
  }

  /** The set's part of a view's description. Without a set, the seed stands for the arrays. */
  describe(before: Fields, seed: number, after: Fields): Description {
    const rest = { seed: this.#lastGood ? undefined : seed, ...after };
    return {
      fields: { ...before, nums: this.linked, ...rest },
      sent: { ...before, nums: this.#lastGood, ...rest },
      caveats: [
        this.refusal &&
          `The text in the field was refused, so this shares ${this.#lastGood ? "the last good" : "the random"} arrays.`,
      ],
    };
  }

  #read(text: string): void {
    this.text = text.slice(0, LONGEST_SHOWN);
    try {
      const { inputs, notes } = readSet(text, this.#problem, this.#limits);
      const linked = writeSet(inputs, this.#problem, ";");
      if (linked.length > LONGEST_FIELD)
        throw new Error(
          `These arrays need more than the ${grouped(LONGEST_FIELD)} characters that a link can hold.`,
        );
      [this.inputs, this.notes, this.refusal] = [inputs, notes, undefined];
      this.linked = this.#lastGood = linked || undefined;
    } catch (error) {
      this.refusal = messageOf(error);
    }
  }

  #type(text: string, replaced?: string): void {
    const before = this.linked;
    this.#read(text);
    this.#typed.add({ text: this.text, linked: this.linked }, replaced);
    if (this.linked !== before) this.#changed();
  }

  /** Offers a set that was typed here, and that a link has taken the place of. */
  #otherSet(): unknown {
    const other = this.#typed.all.findLast(({ text }) => text !== this.text);
    if (!other) return nothing;
    const back = (): void => {
      keepAddress();
      this.#type(other.text);
    };
    const discard = (): void => {
      this.#typed.remove(other);
      this.requestUpdate();
    };
    return notice("You typed another set here. It is kept.", {
      "Back to that set": back,
      "Discard that set": discard,
    });
  }

  protected override render(): TemplateResult {
    const [{ text, notes, refusal }, { format }] = [this, this.#problem];
    const params = format.params.map(({ name }) => name).join(" and ");
    // With parameters, a phone has room for the example alone.
    const example = typedText(format, exampleOf(this.#problem, 1));
    return html`<label class="labelled">
        <span class="heading"
          >${`Your own arrays, one to a line${params && `, each with its ${params}`}`}</span
        >
        <textarea
          translate="no"
          rows=${Math.min(text.split("\n").length, 4)}
          maxlength=${LONGEST_SHOWN}
          spellcheck="false"
          autocomplete="off"
          placeholder=${params ? example : `such as ${example}`}
          aria-invalid=${!!refusal}
          .value=${text}
          @input=${(event: Event) => this.#type(valueOf(event), this.text)}
          @blur=${scrollToStart}
        ></textarea>
      </label>
      <div aria-live="polite">
        ${refusal ? html`<p class="error" role="alert">${refusal}</p>` : notes.map((note) => html`<p class="note">${note}</p>`)}
      </div>
      ${this.#otherSet()}`;
  }
}

customElements.define("site-set-field", SetField);
