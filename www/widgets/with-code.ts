import type { Tint } from "#generated/glue.js";
import { keyed } from "lit/directives/keyed.js";
import { IDENTIFIER } from "../common/index.js";
import { html } from "./html.js";

/** Code in which each variable has the colour that it has in the picture. */
export function tinted(code: string, tints: Tint[]): unknown[] {
  return code.split(IDENTIFIER).map((part) => {
    const tint = tints.find(({ name }) => name === part);
    return tint ? html`<span class=${tint.active ? "active" : "settled"}>${part}</span>` : part;
  });
}

/**
 * Text in which backticks mark names from the listing. Each text is drawn anew, because a
 * translation moves words and names about within a sentence.
 */
export function withCode(text: string, tints: Tint[] = []): unknown {
  const parts = text
    .split("`")
    .map((part, index) =>
      index % 2 ? html`<code translate="no">${tinted(part, tints)}</code>` : part,
    );
  return keyed(text, html`<span>${parts}</span>`);
}
