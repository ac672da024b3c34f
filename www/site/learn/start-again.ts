import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import { follow } from "../reactive.js";
import type { Slot } from "../work/index.js";

/** A button that clears some progress. One click can cost twenty minutes, so it can be undone. */
export class StartAgain {
  #cleared: (object | undefined)[] | undefined;
  readonly #slots: Slot<object>[];
  readonly #changed: () => void;

  constructor(host: ReactiveControllerHost, slots: Slot<object>[], changed: () => void) {
    [this.#slots, this.#changed] = [slots, changed];
    follow(host, ...slots);
  }

  #write(values: (object | undefined)[]): void {
    this.#slots.forEach((slot, index) => slot.set(values[index]));
    this.#changed();
  }

  template(): TemplateResult {
    const hasProgress = this.#slots.some((slot) => slot.get());
    if (hasProgress) this.#cleared = undefined;
    const cleared = this.#cleared;
    const clear = (): void => {
      if (!hasProgress) return;
      this.#cleared = this.#slots.map((slot) => slot.get());
      this.#write([]);
    };
    return html`<div class="actions start-again">
      <button aria-disabled=${!hasProgress} @click=${clear}>Start again</button>
      ${cleared ? html`<button class="quiet" @click=${() => this.#write(cleared)}>Undo that</button>` : nothing}
    </div>`;
  }
}
