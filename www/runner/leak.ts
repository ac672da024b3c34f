/** For an array that the code gets right alone: finds the earlier call that is to blame. */
import type { Case, Input } from "#generated/glue.js";
import { finishesSoon } from "./observe.js";
import type { Session } from "./session.js";
import type { Solution } from "./solution.js";
import { type Call, type Failure, type Leak, fails } from "./verdict.js";

const MOST_SUSPECTS = 40;

const inputsOf = (calls: Call[]): Input[] => calls.map((call) => call.case.input);

async function leakOf(session: Session, solution: Solution, earlier: Input[]): Promise<Leak> {
  const state = async (): Promise<[string, string][]> =>
    (await session.askOnce({ type: "state" }))?.state ?? [];
  if (solution.excerpt) await session.load(solution.excerpt);
  const before = new Set((await state()).map(String));
  await session.askOnce({ type: "run", inputs: earlier });
  const changed = (await state()).filter((held) => !before.has(String(held)));
  return { earlier, kept: [...new Set(changed.map(([name]) => name))] };
}

export async function findLeak(
  session: Session,
  solution: Solution,
  first: Call,
  calls: Call[],
): Promise<Omit<Failure, "minimal">> {
  const all = inputsOf(calls);
  const suspects = [...all.slice(0, MOST_SUSPECTS), ...all.slice(-1)].map((input) => [input]);
  for (const earlier of all.length > 0 ? [...suspects, all] : []) {
    const inputs = [...earlier, first.case.input];
    const outcome = await session.askOnce({ type: "run", inputs, afresh: true });
    const failing = outcome && { case: first.case, outcome };
    if (failing && fails(failing))
      return { failing, leak: await leakOf(session, solution, earlier) };
  }
  return { failing: first, isErratic: true };
}

/** Each hang costs a sandbox, so the one call to blame is not looked for. */
export async function leakBehindHang(
  session: Session,
  solution: Solution,
  endless: Case,
  calls: Call[],
): Promise<Leak | undefined> {
  const isLeak = calls.length > 0 && (await finishesSoon(session, solution, endless.input));
  return isLeak ? leakOf(session, solution, inputsOf(calls)) : undefined;
}
