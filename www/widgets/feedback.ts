import type { TemplateResult } from "lit/html.js";
import { html } from "./html.js";

/** What is said of an answer. `success` is undefined while nothing has been judged. */
export function feedback(content: unknown, success?: boolean): TemplateResult {
  const [tone, sign] =
    success === undefined ? ["", ""] : success ? ["right", "✓ "] : ["wrong", "✕ "];
  return html`<p class="feedback ${tone}" role="status">
    <span><b>${sign}</b>${content}</span>
  </p>`;
}
