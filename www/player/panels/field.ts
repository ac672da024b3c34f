/** The text field of an editable player. */
import type { TemplateResult } from "lit/html.js";
import { html, scrollToStart, textOf } from "../../widgets/index.js";
import type { Playback } from "../playback.js";

/** What is being typed, and what was refused, stay exactly as they are. */
export function syncField(root: ShadowRoot, { loader }: Playback): void {
  const field = root.querySelector("textarea");
  if (field && loader.run && root.activeElement !== field && !loader.busy)
    field.value = loader.refusedText ?? textOf(loader.run);
}

// A textarea, because an input drops the line breaks that tell a count from a cell.
export function field(playback: Playback): TemplateResult {
  return html`<label class="field">
    <span translate="no">nums</span>
    <textarea
      translate="no"
      rows="1"
      spellcheck="false"
      autocomplete="off"
      aria-invalid=${playback.errors.has("input")}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.preventDefault()}
      @input=${(event: Event) => playback.edit((event.target as HTMLTextAreaElement).value)}
      @blur=${scrollToStart}
    ></textarea>
  </label>`;
}
