/** The text field of an editable player. */
import { type TemplateResult, html } from "lit/html.js";
import type { Playback } from "../playback.js";
import { grouped } from "../util.js";

/** More cells than this would make a field slow, and nobody edits them as text. */
export const MOST_CELLS_AS_TEXT = 500;

export function textOf(nums: Uint32Array): string {
  if (nums.length <= MOST_CELLS_AS_TEXT) return nums.join(", ");
  return `${grouped(nums.length)} cells: ${nums.subarray(0, 8).join(", ")}, …`;
}

/** What is being typed, and what was refused, stay exactly as they are. */
export function syncField(root: ShadowRoot, { reel, refusedText, loader }: Playback): void {
  const field = root.querySelector("textarea");
  if (field && reel && root.activeElement !== field && !loader.busy)
    field.value = refusedText ?? textOf(reel.nums);
}

// A textarea, because an input drops the line breaks that tell a count from a cell.
export function field(playback: Playback): TemplateResult {
  return html`<label class="field">
    <span>nums</span>
    <textarea
      rows="1"
      spellcheck="false"
      autocomplete="off"
      aria-invalid=${playback.errors.has("input")}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.preventDefault()}
      @input=${(event: Event) => playback.edit((event.target as HTMLTextAreaElement).value)}
    ></textarea>
  </label>`;
}
