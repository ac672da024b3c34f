/** Makes sure that an array fails by itself, and then makes it as small as it can be. */
import { type Case, Shrinker } from "#generated/glue.js";
import { nextTask } from "../common/index.js";
import { findLeak } from "./leak.js";
import { CALL_PATIENCE, type Session } from "./session.js";
import type { Solution } from "./solution.js";
import { type Call, type Failure, fails } from "./verdict.js";

/** Once there is a failure to report, a hang is not worth much of a wait. */
export const BRIEF_PATIENCE = 600;
const SHRINK_MILLISECONDS = 1200;

async function callAlone(
  session: Session,
  next: Case,
  patience: number,
): Promise<Call | undefined> {
  const outcome = await session.askOnce(
    { type: "run", inputs: [next.input], afresh: true },
    patience,
  );
  return outcome && { case: next, outcome };
}

/** Finds the smallest failure of the same kind. */
async function shrink(
  session: Session,
  { problem, asksAll }: Solution,
  first: Call,
): Promise<Failure> {
  const isAlike = (other: Call): boolean =>
    fails(other) && !other.outcome.fault === !first.outcome.fault;
  session.report("Shrinking the failing array");
  const shrinker = new Shrinker(problem.number, asksAll, first.case.input);
  const deadline = performance.now() + SHRINK_MILLISECONDS;
  let failing = first;
  try {
    for (let turn = 1; performance.now() < deadline && session.isAlive; turn++) {
      const proposal = shrinker.propose();
      if (proposal === "minimal") return { failing, minimal: true };
      if (turn % 256 === 0) await nextTask();
      const result = proposal !== "pass" && (await callAlone(session, proposal, BRIEF_PATIENCE));
      if (result && isAlike(result)) {
        failing = result;
        shrinker.accept();
      }
    }
    return { failing, minimal: false };
  } finally {
    shrinker.free();
  }
}

/** `earlier` are the calls that came before it. */
export async function examine(
  session: Session,
  solution: Solution,
  first: Call,
  earlier: Call[],
): Promise<Failure> {
  const isSmallest = first.case.isTiny;
  const alone = (await callAlone(session, first.case, CALL_PATIENCE)) ?? first;
  if (!fails(alone))
    return { minimal: isSmallest, ...(await findLeak(session, solution, first, earlier)) };
  return isSmallest ? { failing: alone, minimal: true } : shrink(session, solution, alone);
}
