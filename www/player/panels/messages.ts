/** What is said about the input: its errors, what was assumed, and how far its preparation has come. */
import { type TemplateResult, nothing } from "lit/html.js";
import { html } from "../../widgets/index.js";

export function messages(errors: Map<string, string>, notes: string[]): TemplateResult {
  return html`${Array.from(errors.values(), (message) => html`<p class="error" role="alert">${message}</p>`)}
  ${errors.has("input") ? nothing : notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

export function preparing(progress: number | undefined): TemplateResult | typeof nothing {
  if (progress === undefined) return nothing;
  return html`<label class="badge preparing"
    >Preparing <progress value=${progress}></progress
  ></label>`;
}
