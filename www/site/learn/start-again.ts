import { type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import type { LinkedWork } from "../work/index.js";

/** A button that clears some progress. One click can cost twenty minutes, so it can be undone. */
export class StartAgain {
  #cleared: Map<LinkedWork<object>, object | undefined> | undefined;
  readonly #works: () => LinkedWork<object>[];

  /** Its host must follow the works. */
  constructor(works: () => LinkedWork<object>[]) {
    this.#works = works;
  }

  #write(values: Map<LinkedWork<object>, object | undefined>): void {
    for (const work of this.#works()) {
      work.own.set(values.get(work));
      work.uncover();
    }
  }

  /** `beside` shares its row. */
  template(beside?: TemplateResult): TemplateResult {
    const hasProgress = this.#works().some((work) => work.get());
    if (hasProgress || !this.#works().every((work) => this.#cleared?.has(work)))
      this.#cleared = undefined;
    const cleared = this.#cleared;
    const clear = (): void => {
      if (!hasProgress) return;
      this.#cleared = new Map(this.#works().map((work) => [work, work.own.get()]));
      this.#write(new Map());
    };
    return html`<div class="actions start-again">
      <button aria-disabled=${!hasProgress} @click=${clear}>Start again</button>
      ${cleared ? html`<button class="quiet" @click=${() => this.#write(cleared)}>Undo that</button>` : nothing}
      ${beside}
    </div>`;
  }
}
