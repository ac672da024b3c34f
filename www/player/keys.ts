import { consume, hasModifier } from "../common/index.js";
import { belongsToControl, directionOf } from "../widgets/index.js";
import type { Playback } from "./playback.js";

/** Drives a player by keyboard. */
export function handleKey(event: KeyboardEvent, playback: Playback): void {
  if (!(event.composedPath()[0] instanceof Element) || hasModifier(event)) return;
  if (belongsToControl(event)) return event.stopPropagation();

  const direction = directionOf(event);
  if (direction) {
    // At either end the key goes on to the page, so that a clicker turns the slide.
    if (direction > 0 ? playback.finished : playback.step === playback.firstStep) return;
    if (event.shiftKey) playback.stepByChapter(direction);
    else playback.stepBy(direction);
  } else if (event.key === " ") playback.toggle();
  else if (event.key === "Home") playback.jumpTo(0);
  else if (event.key === "End") playback.jumpTo(playback.lastStep);
  else return;
  consume(event);
}
