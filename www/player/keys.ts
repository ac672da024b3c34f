import type { Playback } from "./playback.js";
import { consume, hasModifier } from "./util.js";

const DIRECTIONS: Record<string, 1 | -1 | undefined> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

export function directionOf(event: KeyboardEvent): 1 | -1 | undefined {
  return DIRECTIONS[event.key];
}

/** Whether a key means something to the control that has the focus. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  if (event.key.startsWith("Page")) return target.matches("textarea");
  if (target.matches("button, [type=checkbox]")) return event.key === " ";
  if (target.matches("[type=range]")) return event.key !== " " && !target.matches(".scrubber");
  return target.matches("textarea, select, input");
}

/** Drives a player by keyboard. */
export function handleKey(event: KeyboardEvent, playback: Playback): void {
  if (!(event.composedPath()[0] instanceof Element) || hasModifier(event)) return;
  if (belongsToControl(event)) return event.stopPropagation();

  const direction = directionOf(event);
  if (direction) {
    // At either end the key goes on to the page, so that a clicker turns the slide.
    if (direction > 0 ? playback.finished : playback.step === 0) return;
    if (event.shiftKey) playback.stepByChapter(direction);
    else playback.stepBy(direction);
  } else if (event.key === " ") playback.toggle();
  else if (event.key === "Home") playback.jumpTo(0);
  else if (event.key === "End") playback.jumpTo(playback.lastStep);
  else return;
  consume(event);
}
