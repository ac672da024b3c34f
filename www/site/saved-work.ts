/** The dialog in which all drafts and progress are saved as a file, opened from one, or deleted. */
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { grouped, messageOf } from "../common/index.js";
import { html } from "../widgets/index.js";
import { isChecked, takeFile } from "./form-events.js";
import { Modal } from "./modal.js";
import { Saver } from "./share/saver.js";
import { FULL, type StoredItem, backup, inventory, isFull, retryWrites } from "./work/index.js";

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

const counted = (count: number, one: string, many: string): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export class SavedWorkDialog extends Modal {
  protected readonly heading = "Saved work";
  @state() private items: StoredItem[] = [];
  @state() private chosen: StoredItem[] = [];
  @state() private outcome: { text: string; isError?: boolean } | undefined;
  readonly #saver = new Saver(this);
  readonly #wasFull = isFull();
  #hasOpened = false;

  constructor() {
    super();
    void inventory().then((items) => (this.items = items));
  }

  /** Does something that may change what is stored, and says what came of it. */
  async #do(action: () => Promise<string>): Promise<void> {
    this.chosen = [];
    try {
      const text = await action();
      this.items = await inventory();
      this.outcome = { text };
    } catch (error) {
      this.outcome = { text: messageOf(error), isError: true };
    }
  }

  async #open(file: File): Promise<string> {
    const work = await (await backup()).openWork(file);
    this.#hasOpened = true;
    const counts: [unknown[], string, string][] = [
      [work.drafts, "draft", "drafts"],
      [
        [work.parts, work.games, work.quizzes, work.mistakes].flat(),
        "piece of progress",
        "pieces of progress",
      ],
      [work.sets, "set", "sets"],
      [[...work.arrays, ...work.inputs.filter(({ array }) => !array.kept)], "array", "arrays"],
    ];
    const found = counts
      .filter(([{ length }]) => length)
      .map(([{ length }, ...names]) => counted(length, ...names));
    if (found.length === 0) return "That file holds no work.";
    return `Opened ${new Intl.ListFormat("en-GB").format(found)}. Nothing that was here has been lost.`;
  }

  /** A view reads this tab's arrays and sets only when it opens. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#hasOpened) dispatchEvent(new Event("hashchange"));
  }

  async #delete(items: StoredItem[]): Promise<string> {
    await Promise.all(items.map((item) => Promise.resolve(item.delete())));
    await retryWrites();
    return `Deleted ${counted(items.length, "item", "items")}.`;
  }

  #list(): TemplateResult {
    const { items, chosen } = this;
    const row = (item: StoredItem): TemplateResult => {
      const choose = (event: Event): void => {
        this.chosen = isChecked(event)
          ? [...chosen, item]
          : chosen.filter((other) => other !== item);
      };
      return html`<label>
        <input type="checkbox" .checked=${live(chosen.includes(item))} @change=${choose} />
        <span>${item.label}</span> <span class="heading">${sizeText(item.bytes)}</span>
      </label>`;
    };
    const remove = (): unknown => chosen.length > 0 && this.#do(() => this.#delete(chosen));
    return html`<details class="stored" ?open=${this.#wasFull}>
      <summary>Choose what to delete</summary>
      ${items.map(row)}
      <button aria-disabled=${chosen.length === 0} @click=${remove}>Delete what is ticked</button>
    </details>`;
  }

  protected content(): TemplateResult {
    const { outcome } = this;
    const save = (): Promise<void> =>
      this.#saver.save("jump-game-work.json", async () => (await backup()).saveWork());
    const pick = (event: Event): void => {
      const file = takeFile(event);
      if (file) void this.#do(() => this.#open(file));
    };
    return html`<p>
        Your drafts, your progress and your arrays are kept only in this browser. Safari may clear
        them after a week without a visit. A file keeps them safe, and opens in any browser.
      </p>
      ${isFull() ? html`<p class="error">${FULL} Save it to a file, or delete something.</p>` : nothing}
      <div class="actions">
        <button class="primary" aria-disabled=${this.#saver.busy} @click=${save}>
          Save my work to a file
        </button>
        <button @click=${() => this.querySelector<HTMLElement>("[type=file]")?.click()}>
          Open a saved file…
        </button>
        <input type="file" hidden accept=".json,application/json" @change=${pick} />
      </div>
      ${outcome ? html`<p class=${outcome.isError ? "error" : "note"} role="alert">${outcome.text}</p>` : nothing}
      ${this.items.length > 0 ? this.#list() : nothing} ${this.#saver.template()}`;
  }
}

customElements.define("site-saved-work", SavedWorkDialog);
