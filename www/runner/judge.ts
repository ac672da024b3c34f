/** Tries a solution on Rust's arrays, smallest first, and comes to a verdict. */
import { type Case, type Mistake, checkRound, solve } from "#generated/glue.js";
import { grouped } from "../common/index.js";
import { BRIEF_PATIENCE, examine } from "./failure.js";
import type { ReportActivity } from "./language.js";
import { leakBehindHang } from "./leak.js";
import type { Outcome } from "./sandbox/protocol.js";
import { CALL_PATIENCE, Session } from "./session.js";
import type { Solution } from "./solution.js";
import { judgeSpeed } from "./speed.js";
import { type Call, SMALL_PATIENCE, type Verdict, fails, isAnswer } from "./verdict.js";

/** On arrays this small, a hang is an endless loop and a full stack is endless recursion. */
const SMALL = 8;
/** After a call this long, growth is judged before any larger array is tried. */
const SUSPECT_MILLISECONDS = 250;
const LONGEST_CALL_MILLISECONDS = 1000;

export async function judge(
  solution: Solution,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Verdict> {
  if (solution.fault) return { kind: "unloadable", fault: solution.fault };
  return Session.use(solution.language, report, signal, async (session) => {
    const loaded = await session.load(solution.excerpt);
    if (!loaded) return { kind: "endless" };
    if (loaded.fault) return { kind: "unloadable", fault: loaded.fault, output: loaded.output };
    return new Trial(session, solution).run();
  });
}

class Trial {
  readonly #tried: Call[] = [];
  readonly #session: Session;
  readonly #solution: Solution;
  #longestCall = 0;

  constructor(session: Session, solution: Solution) {
    [this.#session, this.#solution] = [session, solution];
  }

  async run(): Promise<Verdict> {
    const { problem, asksAll } = this.#solution;
    let largest = 0;
    for (let round = 0, cases; (cases = checkRound(problem.number, asksAll, round)); round++) {
      const size = cases.at(-1)?.size ?? 0;
      this.#session.report(`Trying arrays of up to ${grouped(size)} ${problem.format.unit}s`);
      const verdict = await (size <= SMALL ? this.#trySmall(cases) : this.#tryLarge(cases, size));
      if (verdict?.kind === "deep") {
        // Depth is this browser's limit, but slowness would be so anywhere.
        const speed = await this.#judgeSpeed(largest);
        return speed.kind === "slow" ? speed : verdict;
      }
      if (verdict) return verdict;
      largest = size;

      if (this.#longestCall > SUSPECT_MILLISECONDS) {
        const speed = await this.#judgeSpeed(size);
        if (speed.kind !== "passed") return speed;
      }
    }
    return this.#judgeSpeed(largest);
  }

  async #judgeSpeed(size: number): Promise<Verdict> {
    this.#session.report("Timing it");
    const found = await judgeSpeed(this.#session, this.#solution, size);
    if ("kind" in found) return found;
    if (found.large.milliseconds > LONGEST_CALL_MILLISECONDS)
      return { kind: "slow", growth: found, isSteep: false };
    const gaveNumbers = this.#tried.some(
      (call) => typeof call.case.expected === "boolean" && typeof call.outcome.value === "number",
    );
    const remarked = this.#tried.find(({ outcome }) => outcome.remark);
    return { kind: "passed", arrays: this.#tried.length, growth: found, gaveNumbers, remarked };
  }

  /** The whole round runs even after a wrong answer, so that a known mistake can be recognised. */
  async #trySmall(cases: Case[]): Promise<Verdict | undefined> {
    const paired = (outcomes: Outcome[]): Call[] =>
      outcomes.map((outcome, index) => ({ case: cases[index] as Case, outcome }));
    const { outcomes, hung } = await this.#session.ask(
      { type: "run", inputs: cases.map(({ input }) => input) },
      (soFar) => (paired(soFar).some(fails) ? BRIEF_PATIENCE : SMALL_PATIENCE),
    );
    const results = paired(outcomes);
    for (const result of results) this.#tried.push(result);
    const failing = results.find(fails);
    if (failing) return this.#convict(failing, outcomes.length === cases.length);
    const endless = hung ? cases[outcomes.length] : undefined;
    if (!endless) return undefined;
    const leak = await leakBehindHang(this.#session, this.#solution, endless, this.#tried);
    return { kind: "endless", case: endless, leak };
  }

  async #tryLarge(cases: Case[], size: number): Promise<Verdict | undefined> {
    this.#longestCall = 0;
    for (const next of cases) {
      const outcome = await this.#session.askOnce({ type: "run", inputs: [next.input] });
      if (!outcome) return { kind: "stopped", at: { n: size, milliseconds: CALL_PATIENCE } };
      if (outcome.fault?.deep) return { kind: "deep", cells: size };
      const call = { case: next, outcome };
      this.#tried.push(call);
      if (fails(call)) return this.#convict(call, true);
      this.#longestCall = Math.max(this.#longestCall, outcome.milliseconds ?? 0);
      if (this.#longestCall > LONGEST_CALL_MILLISECONDS) break;
    }
    return undefined;
  }

  async #convict(first: Call, isRoundFinished: boolean): Promise<Verdict> {
    const { fault, output } = first.outcome;
    if (fault?.unsupported) return { kind: "unloadable", fault, output };
    const earlier = this.#tried.slice(0, this.#tried.indexOf(first));
    const failure = await examine(this.#session, this.#solution, first, earlier);
    if (failure.failing.outcome.fault) return { kind: "crashed", ...failure };
    return {
      kind: "wrong",
      ...failure,
      mistake: isRoundFinished ? this.#knownMistake() : undefined,
    };
  }

  #knownMistake(): Mistake | undefined {
    const matches = ({ solver }: Mistake): boolean =>
      this.#tried.every(({ case: { input }, outcome }) =>
        isAnswer(
          outcome.value,
          solve(solver.id, Int32Array.from(input.nums), Int32Array.from(input.params)).answer,
        ),
      );
    return this.#solution.problem.mistakes.find(matches);
  }
}
