/** Recognises a known mistake by its answers, or by the shapes of input on which its work runs away. */
import {
  type Case,
  type Mistake,
  type Probe,
  checkRound,
  course,
  mistakeProbes,
  solve,
} from "#generated/glue.js";
import { ALLOWANCES, RUNAWAY, budgetFor } from "./budgets.js";
import { hasRunAway } from "./sandbox/faults.js";
import { isAnswer } from "./sandbox/protocol.js";
import { OutOfTime, type Session } from "./session.js";
import type { Solution } from "./solution.js";
import type { Call, Finding } from "./verdict.js";

/** The last call is the failing one, which rules most mistakes out. */
const matches = ({ solver }: Mistake, calls: Call[]): boolean =>
  calls
    .toReversed()
    .every(({ case: { input }, outcome }) =>
      isAnswer(outcome.value, solve(solver.id, input).answer),
    );

/** A mistake that matches the `calls` so far must also match on every tiny array. */
export async function knownMistake(
  session: Session,
  { problem, asksAll }: Solution,
  calls: Call[],
): Promise<Mistake | undefined> {
  const suspects = course(problem.number).mistakes.filter((mistake) => matches(mistake, calls));
  if (suspects.length === 0) return undefined;
  const rest = checkRound(problem.number, asksAll, 0)?.slice(calls.length) ?? [];
  const inputs = rest.map(({ input }) => input);
  const allowance = ALLOWANCES.smallRound;
  const budget = budgetFor(inputs, allowance / RUNAWAY);
  const { outcomes } = await session
    .ask({ type: "run", inputs, budget, allowance })
    .catch((error: unknown) => {
      if (error instanceof OutOfTime) return { outcomes: [] };
      throw error;
    });
  const more = outcomes.map((outcome, at) => ({ case: rest[at] as Case, outcome }));
  return more.length === rest.length
    ? suspects.find((mistake) => matches(mistake, more))
    : undefined;
}

/**
 * Only the code's own loops and calls count. A slow call of a library is another fault, even where it
 * shows on the same shape. It gives nothing if the code fails in another way.
 */
async function runsAwayOn(
  session: Session,
  { cases, runaway }: Probe,
): Promise<boolean | undefined> {
  const counts: Map<number, number>[] = [];
  for (const { input } of cases) {
    const [inputs, allowance] = [[input], ALLOWANCES.probe];
    const budget = budgetFor(inputs, allowance);
    const outcome = await session.askOnce({
      type: "run",
      inputs,
      budget,
      allowance,
      wantsLines: true,
    });
    if (hasRunAway(outcome)) return true;
    if (outcome.fault) return undefined;
    counts.push(new Map(outcome.lines?.map(({ line, runs }) => [line, runs])));
  }
  const [[small, large = []], [, { size }]] = [counts, cases];
  return [...large].some(([line, runs]) => runs > runaway * Math.max(small?.get(line) ?? 0, size));
}

const isSlowOrEndless = (finding: Finding): boolean =>
  finding.kind === "crashed"
    ? hasRunAway(finding.failing.outcome)
    : ["slow", "endless", "stopped"].includes(finding.kind);

/** The first mistake whose every runaway the code shares, if such mistakes explain all of the code's. */
export async function slowMistake(
  session: Session,
  { problem }: Solution,
  finding: Finding,
): Promise<Mistake | undefined> {
  if (!isSlowOrEndless(finding)) return undefined;
  const [slow, quick]: [Probe[], Probe[]] = [[], []];
  for (const probe of mistakeProbes(problem.number)) {
    // The verdict stands without a name, whatever becomes of the runtime now.
    const runsAway = await runsAwayOn(session, probe).catch(() => undefined);
    if (runsAway === undefined) return undefined;
    (runsAway ? slow : quick).push(probe);
  }
  const isCleared = (id: string): boolean => quick.some(({ mistakes }) => mistakes.includes(id));
  const causes = slow.map(({ mistakes }) => mistakes.filter((id) => !isCleared(id)));
  if (causes.some((ids) => ids.length === 0)) return undefined;
  return course(problem.number).mistakes.find(({ solver }) => causes.flat().includes(solver.id));
}
