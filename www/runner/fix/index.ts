/** Looks for the likeliest small edit with which failing code passes. `docs/fixing.md` has the design. */
import type { Case } from "#generated/glue.js";
import { ALLOWANCES, SEARCH_MILLISECONDS, budgetFor } from "../budgets.js";
import type { ReportActivity } from "../language.js";
import { hasRunAway } from "../sandbox/faults.js";
import { Session } from "../session.js";
import type { Runnable, Solution } from "../solution.js";
import { type Finding, failingCaseOf } from "../verdict.js";
import { Code } from "./code/code.js";
import { reachedFrom } from "./code/reach.js";
import type { SearchResult } from "./fix.js";
import { Search } from "./search.js";
import { Tests } from "./tests.js";

/** In parts of the tree. A long solution has about 500. */
const LONGEST_CODE = 2000;
/** Ending a sandbox or the compiler costs seconds, so the work under way gets this long to finish. */
const GRACE_MILLISECONDS = 3000;
const NOT_SEARCHED: SearchResult = { fix: undefined, tried: 0 };

/** What the learner's own code spends on the failing array, unless it runs away. */
async function usualCostOf(
  session: Session,
  { excerpt }: Runnable,
  { input }: Case,
): Promise<number> {
  await session.load(excerpt);
  const inputs = [input];
  const budget = budgetFor(inputs, ALLOWANCES.rung);
  const outcome = await session.askOnce({ type: "run", inputs, budget });
  return hasRunAway(outcome) ? 0 : (outcome.cost ?? 0);
}

async function searchIn(
  session: Session,
  solution: Runnable,
  failing: Case,
  signal: AbortSignal,
): Promise<SearchResult> {
  const description = await session.describe(solution.code);
  const definition = solution.chosen?.definition;
  const reached = definition ? reachedFrom(description.root, definition) : [];
  const size = reached.reduce((sum, part) => sum + part.descendants().length, 0);
  if (!definition || size === 0 || size > LONGEST_CODE) return NOT_SEARCHED;
  const code = new Code(description, reached, definition, solution.excerpt);
  const tests = new Tests(
    solution,
    failing,
    code.prices,
    await usualCostOf(session, solution, failing),
  );
  const search = new Search(session, solution, code, tests, signal);
  const fix = await search.run();
  return { fix, tried: search.tried };
}

/** There is no search unless the finding has a failing array. */
export async function search(
  solution: Solution,
  finding: Finding,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<SearchResult> {
  const failing = failingCaseOf(finding);
  if (!failing || solution.fault) return NOT_SEARCHED;
  const stopper = new AbortController();
  let grace: ReturnType<typeof setTimeout> | undefined;
  const stopSoon = (): unknown =>
    (grace = setTimeout(() => stopper.abort(signal.reason), GRACE_MILLISECONDS));
  signal.addEventListener("abort", stopSoon);
  try {
    const terms = { report, signal: stopper.signal, milliseconds: SEARCH_MILLISECONDS };
    return await Session.use(solution.language, terms, (session) =>
      searchIn(session, solution, failing, signal),
    );
  } finally {
    signal.removeEventListener("abort", stopSoon);
    clearTimeout(grace);
  }
}
