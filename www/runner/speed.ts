/** Tells work that grows with n from work that grows faster, by the slowest shape at two sizes. */
import { type TimedArray, timedArrays } from "#generated/glue.js";
import { CALL_PATIENCE, type Session } from "./session.js";
import type { Solution } from "./solution.js";
import type { Growth, Verdict } from "./verdict.js";

const GROWTH = 16;
/** Linear time gives a ratio of about 16, and quadratic about 256. */
const WORST_RATIO = 80;
/** A busy machine only raises the ratio of best times, and never this far. */
const [SURELY_LINEAR, SURELY_SLOW] = [40, 2000];
const SURVEY_MILLISECONDS = 5;
/** So long a call is not noise, and the shapes after it needn't be waited for. */
const CONCLUSIVE_MILLISECONDS = 400;
const PAIRS = 5;

interface Timed extends TimedArray {
  milliseconds: number;
  times: number;
}

/** Ends the timing with a verdict. */
class Interrupted extends Error {
  constructor(readonly verdict: Verdict) {
    super();
  }
}

async function time(
  session: Session,
  { input, size }: TimedArray,
  milliseconds: number,
): Promise<number> {
  const outcome = await session.askOnce({ type: "time", input, milliseconds });
  if (!outcome)
    throw new Interrupted({ kind: "stopped", at: { n: size, milliseconds: CALL_PATIENCE } });
  if (outcome.fault?.deep) throw new Interrupted({ kind: "deep", cells: size });
  // These arrays ignore the problem's cap on values, so another fault here proves nothing.
  return outcome.milliseconds ?? 0;
}

/** The slowest first. It has been timed again, since a stall can make any shape look slow. */
async function survey(
  session: Session,
  { problem, asksAll }: Solution,
  size: number,
): Promise<[Timed, ...Timed[]]> {
  const timed: Timed[] = [];
  const confirmLeader = async (): Promise<number> => {
    for (;;) {
      const [leader] = timed.sort((a, b) => b.milliseconds - a.milliseconds);
      if (!leader || leader.times >= (leader.milliseconds > CONCLUSIVE_MILLISECONDS ? 2 : 3))
        return leader?.milliseconds ?? 0;
      const again = await time(session, leader, 2 * SURVEY_MILLISECONDS);
      leader.milliseconds = Math.min(leader.milliseconds, again);
      leader.times++;
    }
  };
  for (const array of timedArrays(problem.number, asksAll, size)) {
    const milliseconds = await time(session, array, SURVEY_MILLISECONDS);
    timed.push({ ...array, milliseconds, times: 1 });
    if (milliseconds > CONCLUSIVE_MILLISECONDS && (await confirmLeader()) > CONCLUSIVE_MILLISECONDS)
      break;
  }
  await confirmLeader();
  return timed as [Timed, ...Timed[]];
}

/**
 * A short batch can slip between the interruptions of a busy machine, and a long call can't. So the
 * two sizes take turns, in batches of the same length, and the middle ratio counts.
 */
async function fairTimes(session: Session, small: Timed, large: Timed): Promise<[number, number]> {
  const length = Math.min(Math.max(large.milliseconds, 30), 200);
  const count = large.milliseconds > length ? 3 : PAIRS;
  const pairs: [number, number][] = [];
  while (pairs.length < count)
    pairs.push([await time(session, small, length), await time(session, large, length)]);
  pairs.sort((a, b) => a[1] / a[0] - b[1] / b[0]);
  return pairs[(count - 1) / 2] as [number, number];
}

/** What was measured if it grows slowly enough up to this size, and otherwise a verdict. */
export async function judgeSpeed(
  session: Session,
  solution: Solution,
  size: number,
): Promise<Growth | Verdict> {
  try {
    const [small] = await survey(session, solution, Math.ceil(size / GROWTH));
    const shapes = await survey(session, solution, size);
    const [large] = shapes;
    const ratio = large.milliseconds / small.milliseconds;
    const [few, many] =
      ratio > SURELY_LINEAR && ratio < SURELY_SLOW
        ? await fairTimes(session, small, large)
        : [small.milliseconds, large.milliseconds];
    const growth = {
      small: { n: small.size, milliseconds: few },
      large: { n: size, milliseconds: many },
      shape: large.shape,
      shapes: shapes.length,
    };
    // An engine may run the small size in slower code, but nothing linear takes this long.
    const worst = many > CONCLUSIVE_MILLISECONDS ? SURELY_LINEAR : WORST_RATIO;
    const isSteep = solution.problem.judging.mindsGrowth && many > few * worst;
    return isSteep ? { kind: "slow", growth, isSteep } : growth;
  } catch (error) {
    if (error instanceof Interrupted) return error.verdict;
    throw error;
  }
}
