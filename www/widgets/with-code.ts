import { type TemplateResult, html } from "lit/html.js";

/** Text in which backticks mark names from the listing. */
export function withCode(text: string): (string | TemplateResult)[] {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
