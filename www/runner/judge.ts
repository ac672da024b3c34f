/** Tries a solution on Rust's arrays, smallest first, and comes to a verdict. */
import { type Case, type SizeLimits, checkRound, roundSizes } from "#generated/glue.js";
import { grouped } from "../common/index.js";
import {
  ALLOWANCES,
  CALL_COST,
  CHECK_MILLISECONDS,
  LARGEST_CALL_COST,
  RUNAWAY,
} from "./budgets.js";
import { type Climb, Ladder } from "./counting/ladder.js";
import { examine } from "./failure.js";
import type { ReportActivity } from "./language.js";
import { leakBehindRunaway } from "./leak.js";
import { knownMistake, slowMistake } from "./mistake.js";
import { numbersIn } from "./numbers.js";
import type { Outcome } from "./sandbox/protocol.js";
import { OutOfTime, Session } from "./session.js";
import type { Solution } from "./solution.js";
import { type Batch, SMALL, Trial } from "./trial.js";
import type { Call, Coverage, Finding, Verdict } from "./verdict.js";

/** The tiny arrays, and then those of up to `SMALL` items. Each later round has one size. */
const SMALL_ROUNDS = 2;
/** Code that is too slow is still tried up to here, since a wrong answer matters more. */
const LARGEST_FOR_SLOW_CODE = 100;
const TOO_LONG_TO_LOAD = `Building and loading it took more than ${CHECK_MILLISECONDS / 1000} seconds, and was stopped.`;

export async function judge(
  solution: Solution,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Verdict> {
  if (solution.fault) return { kind: "unloadable", fault: solution.fault };
  const terms = { report, signal, milliseconds: CHECK_MILLISECONDS };
  return Session.use(solution.language, terms, async (session) => {
    const loaded = await session.load(solution.excerpt).catch((error: unknown): Outcome => {
      if (!(error instanceof OutOfTime)) throw error;
      return { fault: { message: TOO_LONG_TO_LOAD, unsupported: true } };
    });
    if (loaded.fault) return { kind: "unloadable", fault: loaded.fault, output: loaded.output };
    if (loaded.isOverBudget) return { kind: "endless", lines: loaded.lines };
    const finding = await new Check(session, solution).run();
    const mistake = await slowMistake(session, solution, finding);
    return { mistake, ...finding, warnings: loaded.warnings };
  });
}

export class Check {
  readonly #session: Session;
  readonly #solution: Solution;
  readonly #trial: Trial;
  /** The smallest size at which an array was left out for its cost. */
  #tooCostly: number | undefined;

  constructor(session: Session, solution: Solution) {
    [this.#session, this.#solution, this.#trial] = [session, solution, new Trial(session)];
  }

  async run(): Promise<Finding> {
    try {
      return (await this.#trySmall()) ?? (await this.#tryLarger());
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      const { hung, right } = this.#trial;
      return hung && hung.size <= SMALL
        ? { kind: "endless", case: hung }
        : { kind: "unfinished", arrays: right.length };
    }
  }

  get spent(): number {
    return this.#trial.spent;
  }

  /** How many arrays it has got right, and the size of the largest. */
  get coverage(): Pick<Coverage, "arrays" | "largest"> {
    return { arrays: this.#trial.right.length, largest: this.#largestBelow(Infinity) };
  }

  #largestBelow(bound: number): number {
    const sizes = this.#trial.right.map((call) => call.case.size);
    return sizes.reduce((most, size) => (size < bound ? Math.max(most, size) : most), 0);
  }

  async #trySmall(): Promise<Finding | undefined> {
    for (let round = 0; round < SMALL_ROUNDS; round++) {
      const last = await this.#tryRound(round, { allowance: ALLOWANCES.smallRound });
      const found = last && (await this.#explain(last, Math.max(0, ...this.#costs), CALL_COST));
      if (!found) continue;
      // Exponential work can spend a budget on a few items, and would end if it had longer.
      const mayEnd = found.kind === "endless" && !last.case.isTiny;
      const slowness = mayEnd && (await this.#climb(0)).slowness;
      return slowness && slowness.trend.kind === "exponential"
        ? { kind: "slow", ...slowness }
        : found;
    }
    return undefined;
  }

  #climb(usualCost: number): Promise<Climb> {
    this.#session.report("Counting its work");
    return new Ladder(this.#trial, this.#solution).climb(usualCost);
  }

  async #tryLarger(): Promise<Finding> {
    const costs = this.#costs.sort((a, b) => a - b);
    const usualCost = costs[costs.length >> 1] ?? 0;
    const climb = await this.#climb(usualCost);
    const { top = { size: SMALL, cost: usualCost }, last, slowness } = climb;
    const found = last && (await this.#explain(last, top.cost, CALL_COST));
    if (found) return found;
    if (slowness) {
      const wrong =
        slowness.trend.kind === "exponential"
          ? undefined
          : await this.#trySlowCode(slowness.limits);
      return wrong ?? { kind: "slow", ...slowness };
    }

    const sizes = this.#sizes;
    const expectedAt = (size: number): number =>
      top.cost + Math.max(0, top.cost - usualCost) * Math.max(0, size / top.size - 1);
    // One large round is always tried, since counting may have left out the arrays that fail.
    const largest = sizes.findLast((size) => expectedAt(size) <= LARGEST_CALL_COST);
    for (const [at, size] of sizes.entries()) {
      const [isLast, expected] = [size === largest, expectedAt(size)];
      if (expected > LARGEST_CALL_COST || (!isLast && this.#trial.spent > ALLOWANCES.beforeLast)) {
        this.#noteCost(size);
        continue;
      }
      const cost = Math.min(Math.max(CALL_COST, RUNAWAY * expected), LARGEST_CALL_COST);
      const allowance = Math.max(
        ALLOWANCES.round,
        isLast ? ALLOWANCES.check - this.#trial.spent : 0,
      );
      const ending = await this.#tryRound(SMALL_ROUNDS + at, { allowance, cost });
      const finding = ending && (await this.#explain(ending, expected, cost));
      if (finding) return finding;
    }
    return this.#passed(climb);
  }

  /**
   * A cap on the values tempts people to use a number near it as infinity, or as a table's length.
   * Only a longer array shows that, and slow code takes long over one, so the code must have such a number.
   */
  async #trySlowCode({ ignoredCap = 0 }: SizeLimits): Promise<Finding | undefined> {
    const isTempted = numbersIn(this.#solution.code).some(
      (number) => number >= LARGEST_FOR_SLOW_CODE && number <= 2 * ignoredCap,
    );
    const largest = isTempted ? 2 * ignoredCap : LARGEST_FOR_SLOW_CODE;
    for (const at of this.#sizes.filter((size) => size <= largest).keys()) {
      const last = await this.#tryRound(SMALL_ROUNDS + at, { allowance: ALLOWANCES.slowCode });
      if (last) return last.outcome.isOverBudget ? undefined : this.#convict(last);
    }
    return undefined;
  }

  get #sizes(): number[] {
    return [...roundSizes(this.#solution.problem.number)];
  }

  get #costs(): number[] {
    return this.#trial.right.map(({ outcome }) => outcome.cost ?? 0);
  }

  #noteCost(size: number): void {
    this.#tooCostly = Math.min(this.#tooCostly ?? size, size);
  }

  /** Gives the call that ended it, if one did. */
  async #tryRound(round: number, batch: Batch): Promise<Call | undefined> {
    const { problem, asksAll } = this.#solution;
    const cases = checkRound(problem.number, asksAll, round) ?? [];
    const { size } = cases.at(-1) as Case;
    this.#session.report(`Trying arrays of up to ${grouped(size)} ${problem.format.unit}s`);
    const { last, isThinned } = await this.#trial.run(cases, batch);
    if (isThinned) this.#noteCost(size);
    return last;
  }

  /** A call that went over a `budget` close to the `expected` cost is only costly, and is left out. */
  async #explain(call: Call, expected: number, budget: number): Promise<Finding | undefined> {
    const { case: given, outcome } = call;
    if (!outcome.isOverBudget) return this.#convict(call);
    if (RUNAWAY * expected > budget) return void this.#noteCost(given.size);
    if (given.size > SMALL) return { kind: "stopped", case: given, lines: outcome.lines };
    const leak = await leakBehindRunaway(this.#session, this.#solution, given, this.#trial.right);
    return { kind: "endless", case: given, lines: outcome.lines, leak };
  }

  async #convict(first: Call): Promise<Finding> {
    const { fault, output } = first.outcome;
    if (fault?.unsupported) return { kind: "unloadable", fault, output };
    const [session, solution, { right }] = [this.#session, this.#solution, this.#trial];
    const mistake = fault ? undefined : await knownMistake(session, solution, [...right, first]);
    const isSmallest = first.case.isTiny && this.#tooCostly === undefined;
    const failure = await examine(session, solution, first, right, isSmallest);
    return failure.failing.outcome.fault
      ? { kind: "crashed", ...failure }
      : { kind: "wrong", ...failure, mistake };
  }

  #passed({ growth }: Climb): Finding {
    const { right, tooDeep } = this.#trial;
    const gaveNumbers = right.some(
      (call) => typeof call.case.expected === "boolean" && typeof call.outcome.value === "number",
    );
    return {
      ...{ kind: "passed", growth, gaveNumbers, tooDeep, tooCostly: this.#tooCostly },
      remarked: right.find(({ outcome }) => outcome.remark),
      ...this.coverage,
      allFit: this.#largestBelow(tooDeep ?? Infinity),
      most: this.#sizes.at(-1) as number,
    };
  }
}
