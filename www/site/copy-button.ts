import { type TemplateResult, html } from "lit";
import { copyFrom } from "../widgets/index.js";

export function copyButton(label: string, text: () => string): TemplateResult {
  return html`<button
    .textContent=${label}
    aria-live="polite"
    @click=${(event: Event) => copyFrom(event, text())}
  ></button>`;
}
