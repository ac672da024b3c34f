import type { TemplateResult } from "lit";
import { html } from "../widgets/index.js";
import { LightElement } from "./light-element.js";

/** A dialog that opens when it is put on the page, and leaves the page when it closes. */
export abstract class Modal extends LightElement {
  protected abstract readonly heading: string;

  protected abstract content(): TemplateResult;

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  protected override render(): TemplateResult {
    const close = (): void => this.querySelector("dialog")?.close();
    return html`<dialog
      class="card"
      aria-labelledby="dialog-title"
      @close=${() => this.remove()}
      @mousedown=${(event: Event) => event.target === event.currentTarget && close()}
    >
      <div class="choices">
        <div class="title">
          <h2 id="dialog-title">${this.heading}</h2>
          <button @click=${close}>Close</button>
        </div>
        ${this.content()}
      </div>
    </dialog>`;
  }
}
