/** Keeps the reader's place in the lesson as a part and a share of it, which suits any screen. */
import { type ReadingPosition, progress } from "../work/index.js";

/** The part being read is the last that begins above this share of the screen. */
const READING_LINE = 0.4;

export function readingPosition(sections: Element[]): ReadingPosition {
  const boxes = sections.map((section) => section.getBoundingClientRect());
  const index = Math.max(
    boxes.findLastIndex(({ top }) => top <= innerHeight * READING_LINE),
    0,
  );
  const { top = 0, height = 1 } = boxes[index] ?? {};
  return { part: index + 1, share: -top / height };
}

/** Goes to where the reader left this part, or else to its heading. */
export function scrollToPart(sections: Element[], part: number): void {
  const kept = progress.readingPosition.get();
  const share = kept?.part === part ? kept.share : undefined;
  const box = sections[part - 1]?.getBoundingClientRect();
  if (part === 1 && share === undefined) scrollTo(0, 0);
  else if (box) scrollBy(0, box.top + box.height * (share ?? 0));
}
