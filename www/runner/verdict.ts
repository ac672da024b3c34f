import type { Case, Input, Mistake } from "#generated/glue.js";
import type { Growth, Slowness } from "./counting/growth.js";
import { type Fault, type Outcome, type Remark, isAnswer } from "./sandbox/protocol.js";

/** One call of the code, and what came of it. */
export interface Call {
  case: Case;
  outcome: Outcome;
}

/** Calls that must come first for an array to fail, and the names of what they leave behind. */
export interface Leak {
  earlier: Input[];
  kept: string[];
}

export interface Failure {
  failing: Call;
  /** Whether the search for a smaller array was finished. */
  minimal: boolean;
  leak?: Leak;
  /** The same calls, made again, didn't fail. */
  isErratic?: boolean;
}

/** What code that passes was tried on. Sizes are in items. */
export interface Coverage {
  arrays: number;
  largest: number;
  /** LeetCode's limit. */
  most: number;
  /** The smallest size at which an array was left out, for each reason. */
  tooDeep?: number;
  tooCostly?: number;
  /** The largest size below `tooDeep` that was tried. */
  allFit: number;
}

export type Finding =
  | ({ kind: "wrong"; mistake?: Mistake } & Failure)
  | ({ kind: "crashed" } & Failure)
  /** It doesn't load, or needs something that is not here. */
  | { kind: "unloadable"; fault: Fault; output?: string }
  /** Without a `case`, it was the top-level statements. Without `lines`, the clock stopped it. */
  | { kind: "endless"; case?: Case; lines?: Outcome["lines"]; leak?: Leak }
  | ({ kind: "slow" } & Slowness)
  /** A call on a larger array ran away, though no count had grown too fast. */
  | { kind: "stopped"; case: Case; lines: Outcome["lines"] }
  /** The clock ended the check, after this many right answers. */
  | { kind: "unfinished"; arrays: number }
  /** `remarked` is the first call that has a remark. */
  | ({ kind: "passed"; growth: Growth; gaveNumbers: boolean; remarked?: Call } & Coverage);

/** `warnings` are of what was forgiven, and that LeetCode would refuse. */
export type Verdict = Finding & { warnings?: Remark[]; mistake?: Mistake };

/** The array on which the code is wrong, crashes or doesn't finish. */
export function failingCaseOf(finding: Finding): Case | undefined {
  if ("failing" in finding) return finding.failing.case;
  return finding.kind === "endless" ? finding.case : undefined;
}

export function fails({ case: { expected }, outcome }: Call): boolean {
  return !isAnswer(outcome.value, expected);
}
