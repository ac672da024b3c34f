import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import { follow } from "../reactive.js";
import type { LinkedWork } from "../work/index.js";

/** A button that clears some progress. One click can cost twenty minutes, so it can be undone. */
export class StartAgain {
  #cleared: (object | undefined)[] | undefined;
  readonly #works: LinkedWork<object>[];

  constructor(host: ReactiveControllerHost, works: LinkedWork<object>[]) {
    this.#works = works;
    follow(host, ...works);
  }

  #write(values: (object | undefined)[]): void {
    for (const [index, work] of this.#works.entries()) {
      work.own.set(values[index]);
      work.uncover();
    }
  }

  /** `beside` shares its row. */
  template(beside?: TemplateResult): TemplateResult {
    const hasProgress = this.#works.some((work) => work.get());
    if (hasProgress) this.#cleared = undefined;
    const cleared = this.#cleared;
    const clear = (): void => {
      if (!hasProgress) return;
      this.#cleared = this.#works.map(({ own }) => own.get());
      this.#write([]);
    };
    return html`<div class="actions start-again">
      <button aria-disabled=${!hasProgress} @click=${clear}>Start again</button>
      ${cleared ? html`<button class="quiet" @click=${() => this.#write(cleared)}>Undo that</button>` : nothing}
      ${beside}
    </div>`;
  }
}
