import type { Tint } from "#generated/glue.js";
import { html } from "lit/html.js";
import { IDENTIFIER } from "../common/index.js";

/** Code in which each variable has the colour that it has in the picture. */
export function tinted(code: string, tints: Tint[]): unknown[] {
  return code.split(IDENTIFIER).map((part) => {
    const tint = tints.find(({ name }) => name === part);
    return tint ? html`<span class=${tint.active ? "active" : "settled"}>${part}</span>` : part;
  });
}

/** Text in which backticks mark names from the listing. */
export function withCode(text: string, tints: Tint[] = []): unknown[] {
  return text
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${tinted(part, tints)}</code>` : part));
}
