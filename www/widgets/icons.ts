import type { TemplateResult } from "lit/html.js";
import { html } from "./html.js";

const OUTLINES = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10 3 5 8l5 5",
  play: "M5 3v10l8-5zM7 6v4l3-2z",
  pause: "M5 3v10h1V3zM10 3v10h1V3z",
  next: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  earlier: "M7 4 3 8l4 4M13 4 9 8l4 4",
  later: "m9 4 4 4-4 4M3 4l4 4-4 4",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${OUTLINES[name]} />
  </svg>`;
}
