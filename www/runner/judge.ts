/** Tries a solution on Rust's arrays, smallest first, and comes to a verdict. */
import {
  type Case,
  type Mistake,
  type Problem,
  Shrinker,
  checkRound,
  problems,
  solve,
} from "#generated/glue.js";
import { grouped, nextTask } from "../common/index.js";
import { type ReportActivity, prepareJavaScript, sandboxFor } from "./languages.js";
import type { CodeLanguage, Fault, Outcome } from "./sandbox/protocol.js";
import type { Sandbox } from "./sandbox/sandbox.js";
import { CALL_PATIENCE, judgeSpeed } from "./speed.js";
import { type Call, type Timing, type Verdict, fails } from "./verdict.js";

/** On arrays this small, a hang is an endless loop and a full stack is endless recursion. */
const SMALL = 8;
/** Arrays up to this length are tried exhaustively, in order. */
const EXHAUSTIVE = 5;
const SMALL_PATIENCE = 2500;
/** Once there is a failure to report, a hang is not worth much of a wait. */
const BRIEF_PATIENCE = 600;
const SHRINK_MILLISECONDS = 1200;
/** After a call this long, growth is judged before any larger array is tried. */
const SUSPECT_MILLISECONDS = 250;
const LONGEST_CALL_MILLISECONDS = 1000;

export interface Submission {
  problem: Problem;
  language: CodeLanguage;
  code: string;
}

/** Code that doesn't load may only be in the other language. */
function withLanguageHint(fault: Fault, { language, code }: Submission): Fault {
  const [signs, other] =
    language === "python" ? [/\bfunction\b|=>/, "JavaScript"] : [/^\s*def \w+\(/m, "Python"];
  return signs.test(code)
    ? { ...fault, message: `${fault.message}. If this is ${other}, choose that language.` }
    : fault;
}

export async function judge(
  submission: Submission,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Verdict> {
  const { problem, language, code } = submission;
  const prepared = language === "javascript" ? prepareJavaScript(code) : { code, functions: [] };
  if ("message" in prepared)
    return { kind: "unloadable", fault: withLanguageHint(prepared, submission) };

  const sandbox = await sandboxFor(language, report, signal);
  try {
    const { entry } = problem;
    const otherEntry = problems().find((other) => other.entry !== entry)?.entry ?? "";
    const [loaded] = (
      await sandbox.ask({ type: "load", ...prepared, entry, otherEntry }, () => CALL_PATIENCE)
    ).outcomes;
    if (!loaded) return { kind: "endless" };
    if (loaded.fault)
      return {
        kind: "unloadable",
        fault: withLanguageHint(loaded.fault, submission),
        output: loaded.output,
      };
    return await new Trial(sandbox, problem, report).run();
  } finally {
    // JavaScript starts at once, so no check need share globals with the one before.
    if (language === "javascript") sandbox.close();
  }
}

class Trial {
  readonly #tried: Call[] = [];
  readonly #slowest: Timing[] = [];
  readonly #sandbox: Sandbox;
  readonly #problem: Problem;
  readonly #report: ReportActivity;

  constructor(sandbox: Sandbox, problem: Problem, report: ReportActivity) {
    [this.#sandbox, this.#problem, this.#report] = [sandbox, problem, report];
  }

  async run(): Promise<Verdict> {
    let largest = 0;
    for (let round = 0, cases; (cases = checkRound(this.#problem.number, round)); round++) {
      const size = cases.at(-1)?.nums.length ?? 0;
      this.#report(`Trying arrays of up to ${grouped(size)} cells`);
      const verdict =
        size <= SMALL ? await this.#trySmall(cases) : await this.#tryLarge(cases, size);
      if (verdict) return verdict;
      largest = size;

      const slowest = this.#slowest.at(-1)?.milliseconds ?? 0;
      if (slowest > SUSPECT_MILLISECONDS) {
        const slow = await this.#judgeSpeed(size);
        if (slow) return slow;
        if (slowest > LONGEST_CALL_MILLISECONDS)
          return { kind: "passed", arrays: this.#tried.length, largest };
      }
    }
    return (
      (await this.#judgeSpeed(largest)) ?? { kind: "passed", arrays: this.#tried.length, largest }
    );
  }

  #judgeSpeed(size: number): Promise<Verdict | undefined> {
    this.#report("Timing it");
    return judgeSpeed(this.#sandbox, this.#problem, size);
  }

  /** The whole round runs even after a wrong answer, so that a known mistake can be recognised. */
  async #trySmall(cases: Case[]): Promise<Verdict | undefined> {
    const paired = (outcomes: Outcome[]): Call[] =>
      outcomes.map((outcome, index) => ({ case: cases[index] as Case, outcome }));
    const { outcomes, hung } = await this.#sandbox.ask(
      { type: "run", arrays: cases.map(({ nums }) => nums) },
      (soFar) => (paired(soFar).some(fails) ? BRIEF_PATIENCE : SMALL_PATIENCE),
    );
    const results = paired(outcomes);
    for (const result of results) this.#tried.push(result);
    const failing = results.find(fails);
    if (failing) return this.#convict(failing, outcomes.length === cases.length);
    return hung ? { kind: "endless", case: cases[outcomes.length] } : undefined;
  }

  async #tryLarge(cases: Case[], size: number): Promise<Verdict | undefined> {
    let milliseconds = 0;
    for (const next of cases) {
      const result = await this.#call(next, CALL_PATIENCE);
      if (!result) {
        return {
          kind: "slow",
          timings: this.#slowest.slice(-2),
          stoppedAt: { n: size, milliseconds: CALL_PATIENCE },
        };
      }
      if (result.outcome.fault?.deep) return { kind: "deep", cells: size };
      this.#tried.push(result);
      if (fails(result)) return this.#convict(result, true);
      milliseconds = Math.max(milliseconds, result.outcome.milliseconds ?? 0);
      if (milliseconds > LONGEST_CALL_MILLISECONDS) break;
    }
    this.#slowest.push({ n: size, milliseconds });
    return undefined;
  }

  async #call(next: Case, patience: number): Promise<Call | undefined> {
    const [outcome] = (
      await this.#sandbox.ask({ type: "run", arrays: [next.nums] }, () => patience)
    ).outcomes;
    return outcome && { case: next, outcome };
  }

  async #convict(first: Call, roundFinished: boolean): Promise<Verdict> {
    this.#report("Shrinking the failing array");
    const [failing, minimal] = await this.#shrink(first);
    if (failing.outcome.fault) return { kind: "crashed", failing, minimal };
    return {
      kind: "wrong",
      failing,
      minimal,
      mistake: roundFinished ? this.#knownMistake() : undefined,
    };
  }

  /** Gives the smallest failure of the same kind, and whether the search for it was finished. */
  async #shrink(first: Call): Promise<[Call, boolean]> {
    const alike = (other: Call): boolean =>
      fails(other) && !other.outcome.fault === !first.outcome.fault;
    // The first failure among those is the smallest already.
    if (first.case.nums.length <= EXHAUSTIVE) return [first, true];

    const shrinker = new Shrinker(this.#problem.number, first.case.nums);
    const deadline = performance.now() + SHRINK_MILLISECONDS;
    let smallest = first;
    try {
      for (let turn = 1; performance.now() < deadline && this.#sandbox.alive; turn++) {
        const proposal = shrinker.propose();
        if (proposal === "minimal") return [smallest, true];
        if (turn % 256 === 0) await nextTask();
        const result = proposal === "pass" ? undefined : await this.#call(proposal, BRIEF_PATIENCE);
        if (result && alike(result)) {
          smallest = result;
          shrinker.accept();
        }
      }
      return [smallest, false];
    } finally {
      shrinker.free();
    }
  }

  #knownMistake(): Mistake | undefined {
    const matches = ({ solver }: Mistake): boolean =>
      this.#tried.every(
        ({ case: { nums }, outcome }) => (solve(solver.id, nums).answer ?? -1) === outcome.value,
      );
    return this.#problem.mistakes.find(matches);
  }
}
