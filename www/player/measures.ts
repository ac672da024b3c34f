/** Hands the player's styles the sizes that keep it from shifting during a run. */
import type { Frame } from "#generated/glue.js";
import { type Layout, alignOverlay } from "../stage/index.js";
import type { FrameRun } from "./run.js";

const USUAL_LONGEST = 165;

/**
 * The sentence's box has a fixed height, so that nothing shifts. This gives its lines, and the scale
 * at which a sentence made long by its numbers still fits.
 */
function sentenceFit(
  width: number,
  characters: number,
): { size: number; lines: number; scale: number } {
  const size = width >= 900 ? 19 : width >= 560 ? 17 : 15;
  const perLine = (width - 32) / (size * 0.53) - 3;
  const lines = Math.ceil(USUAL_LONGEST / perLine - 0.25);
  return { size, lines, scale: Math.min(1, Math.sqrt((lines * perLine) / characters)) };
}

function set(element: HTMLElement | null, measures: Record<string, number>): void {
  for (const [name, value] of Object.entries(measures)) {
    element?.style.setProperty(`--_${name}`, String(value));
  }
}

/** A change restyles all that is inside, so those that follow the width go only where they are used. */
export function applyMeasures(
  box: HTMLElement,
  width: number,
  { length, extent }: FrameRun,
  { say }: Frame,
  layout: Layout,
): void {
  set(box, {
    digits: String(length).length,
    "value-digits": extent.numberWidth,
    "size-digits": String(extent.size).length,
  });
  set(box.querySelector(".beside"), { picture: width });
  set(box.querySelector(".sentence"), sentenceFit(width, say.length));
  const overlay = box.querySelector<HTMLElement>(".overlay");
  if (overlay) alignOverlay(overlay, layout);
}
