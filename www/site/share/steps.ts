/** Which steps of a run go into a GIF or a deck. */
import { grouped } from "../../common/index.js";
import type { Run } from "../../player/index.js";

const MOST_STEPS = 120;
const KEY_STEPS = 40;

export interface Selection {
  steps: number[];
  description: string;
}

/** The step nearest to `target` that ends a chapter, if one is within `slack`. */
function keyStepNear(run: Run, target: number, slack: number): number {
  const next = run.chaptersBegun(target);
  const ends = [Math.max(next - 1, 0), next].map((chapter) => run.chapterStart(chapter) - 1);
  const [nearest = target] = ends.sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  return Math.abs(nearest - target) <= slack ? nearest : target;
}

export function selectSteps(run: Run, from: number, to: number): Selection {
  const count = to - from + 1;
  const range = `steps ${grouped(from)} to ${grouped(to)}`;
  if (count <= MOST_STEPS) {
    const steps = Array.from({ length: count }, (_, offset) => from + offset);
    return { steps, description: `Exports every one of ${range}.` };
  }
  const spacing = (count - 1) / (KEY_STEPS - 1);
  const between = Array.from({ length: KEY_STEPS - 2 }, (_, index) =>
    keyStepNear(run, Math.round(from + (index + 1) * spacing), spacing / 2),
  );
  const steps = [...new Set([from, ...between, to])];
  const description =
    `Too long to export whole, so it exports ${steps.length} key steps from ${range}: evenly spread, ` +
    `at the end of a ${run.about.chapterUnit} where one is near. Choose up to ${MOST_STEPS} steps to get them all.`;
  return { steps, description };
}
