import type { Part } from "#generated/glue.js";
import type { Run } from "../../player/index.js";

const [MOST_STEPS, KEY_STEPS] = [60, 5];

/** The steps of a part's figure that a lecture goes through. A long run has only a few. */
export function stopsOf({ panels }: Part, { length }: Run): number[] {
  if (panels && !panels.includes("controls")) return [];
  const count = length <= MOST_STEPS ? length : KEY_STEPS;
  return Array.from({ length: count }, (_, stop) =>
    Math.round((stop * (length - 1)) / (count - 1)),
  );
}
