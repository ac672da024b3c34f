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
  // A clicker must go on working after the teacher has typed an array.
  if (event.key.startsWith("Page")) return false;
  if (target.matches("button, [type=checkbox]")) return event.key === " ";
  if (target.matches("[type=range]")) return event.key !== " " && !target.matches(".scrubber");
  return target.matches("textarea, select, input");
}
