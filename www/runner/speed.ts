/** Tells work that grows with n from work that grows faster. */
import { type Problem, generate, patterns } from "#generated/glue.js";
import type { Sandbox } from "./sandbox/sandbox.js";
import type { Timing, Verdict } from "./verdict.js";

const GROWTH = 16;
/** Linear time gives about 16, and quadratic about 256. */
const WORST_RATIO = 80;
const BATCHES = 3;
/** So long a call is not noise, and is not worth repeating. */
const CONCLUSIVE_MILLISECONDS = 400;
export const CALL_PATIENCE = 5000;

async function bestTime(sandbox: Sandbox, pattern: string, n: number): Promise<Timing | Verdict> {
  const nums = Array.from(generate(pattern, n, 0));
  let best = Infinity;
  for (let batch = 0; batch < BATCHES; batch++) {
    const [outcome] = (await sandbox.ask({ type: "time", nums }, () => CALL_PATIENCE)).outcomes;
    if (!outcome)
      return { kind: "slow", timings: [], stoppedAt: { n, milliseconds: CALL_PATIENCE } };
    if (outcome.fault?.deep) return { kind: "deep", cells: n };
    // These arrays ignore the problem's cap on values, so another fault here proves nothing.
    best = Math.min(best, outcome.milliseconds ?? NaN);
    if (!(best < CONCLUSIVE_MILLISECONDS)) break;
  }
  return { n, milliseconds: best };
}

async function growsTooFast(
  sandbox: Sandbox,
  pattern: string,
  size: number,
): Promise<Verdict | undefined> {
  const small = await bestTime(sandbox, pattern, Math.ceil(size / GROWTH));
  if ("kind" in small) return small;
  const large = await bestTime(sandbox, pattern, size);
  if ("kind" in large) return large;
  if (!(large.milliseconds > small.milliseconds * WORST_RATIO)) return undefined;
  return {
    kind: "slow",
    timings: [small, large],
    pattern: patterns().find(({ id }) => id === pattern)?.name,
  };
}

/** A verdict if the time grows too fast up to this size, and does so when measured again. */
export async function judgeSpeed(
  sandbox: Sandbox,
  problem: Problem,
  size: number,
): Promise<Verdict | undefined> {
  for (const pattern of problem.timedPatterns) {
    const first = await growsTooFast(sandbox, pattern, size);
    const confirmed =
      first?.kind === "slow" && sandbox.alive ? await growsTooFast(sandbox, pattern, size) : first;
    if (confirmed) return confirmed;
  }
  return undefined;
}
