/** The speeds on offer for a run. A pace is steps a second, or `WHOLE_RUN`. */

/** Plays any run in ten seconds. */
export const WHOLE_RUN = Infinity;

const SLOW = [0.5, 1, 2, 4];
const FAST = [10, 100, 10_000, 1_000_000];

/** The speed that plays these steps in ten seconds, if that is faster than all the slow ones. */
export function wholeRunSpeed(steps: number): number | undefined {
  return steps > 40 ? steps / 10 : undefined;
}

export function speedsFor(steps: number): number[] {
  const whole = wholeRunSpeed(steps);
  return whole ? [...SLOW, ...FAST.filter((speed) => speed < whole), whole] : SLOW;
}

/** What a pace chosen for one run comes to on another. */
export function speedAt(pace: number, steps: number): number {
  return SLOW.includes(pace) ? pace : Math.min(pace, wholeRunSpeed(steps) ?? 1);
}
