/** Which steps of a run go into a GIF or a deck. */
import { grouped } from "../../common/index.js";
import type { FrameRun, Run } from "../../player/index.js";

const MOST_STEPS = 120;
const KEY_STEPS = 40;

export interface Selection {
  steps: number[];
  description: string;
}

const rangeOf = (from: number, to: number): string => `steps ${grouped(from)} to ${grouped(to)}`;

/** The step nearest to `target` that ends a chapter, if one is within `slack`. */
function keyStepNear(run: Run, target: number, slack: number): number {
  const next = run.chaptersBegun(target);
  const ends = [Math.max(next - 1, 0), next].map((chapter) => run.chapterStart(chapter) - 1);
  const [nearest = target] = ends.sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  return Math.abs(nearest - target) <= slack ? nearest : target;
}

/** A row that ends in pairs which change nothing is better shown by the one that settled it. */
function settlingStep(run: FrameRun, end: number): number {
  let step = end;
  while (end - step < MOST_STEPS && run.frame(step, 1).event === "no-better") step--;
  return step;
}

/** The range's two ends, and one step for each chapter between them. */
export function selectChapters(run: FrameRun, from: number, to: number): Selection {
  const [first, last] = [run.chaptersBegun(from), run.chaptersBegun(to)];
  const unit = run.chapterUnit;
  if (last - first + 3 > MOST_STEPS) {
    const { steps } = selectKeySteps(run, from, to);
    return {
      steps,
      description: `There are too many ${unit}s for a slide each, so the slides are ${steps.length} key steps.`,
    };
  }
  // A chapter after the last begins at the run's last frame.
  const ends = Array.from(
    { length: last - first + 1 },
    (_, offset) => run.chapterStart(first + offset) - 1,
  );
  const isInside = (step: number): boolean => from < step && step < to;
  const steps = [
    ...new Set([
      from,
      ...ends
        .filter(isInside)
        .map((end) => settlingStep(run, end))
        .filter(isInside),
      to,
    ]),
  ];
  return {
    steps,
    description: `The slides are the first step, one for each ${unit}, and the last: ${steps.length} in all.`,
  };
}

export function selectSteps(run: Run, from: number, to: number): Selection {
  const count = to - from + 1;
  if (count <= MOST_STEPS) {
    const steps = Array.from({ length: count }, (_, offset) => from + offset);
    return { steps, description: `Exports every one of ${rangeOf(from, to)}.` };
  }
  return selectKeySteps(run, from, to);
}

function selectKeySteps(run: Run, from: number, to: number): Selection {
  const spacing = (to - from) / (KEY_STEPS - 1);
  const between = Array.from({ length: KEY_STEPS - 2 }, (_, index) =>
    keyStepNear(run, Math.round(from + (index + 1) * spacing), spacing / 2),
  );
  const steps = [...new Set([from, ...between, to])];
  const description =
    `Too long to export whole, so it exports ${steps.length} key steps from ${rangeOf(from, to)}: evenly spread, ` +
    `at the end of a ${run.chapterUnit} where one is near. Choose up to ${MOST_STEPS} steps to get them all.`;
  return { steps, description };
}
