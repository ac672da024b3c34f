import type { Case, Input, Mistake } from "#generated/glue.js";
import type { Fault, Outcome } from "./sandbox/protocol.js";

/** How long a call on a small array may take before it counts as endless. */
export const SMALL_PATIENCE = 2500;

/** One call of the code, and what came of it. */
export interface Call {
  case: Case;
  outcome: Outcome;
}

export interface Timing {
  n: number;
  milliseconds: number;
}

/** The time of the slowest shape of array at each of two sizes. */
export interface Growth {
  small: Timing;
  large: Timing;
  /** The slowest at the larger size, and how many were timed. */
  shape: string;
  shapes: number;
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

export type Verdict =
  | ({ kind: "wrong"; mistake?: Mistake } & Failure)
  | ({ kind: "crashed" } & Failure)
  /** It doesn't load, or needs something that is not here. */
  | { kind: "unloadable"; fault: Fault; output?: string }
  | { kind: "endless"; case?: Case; leak?: Leak }
  | { kind: "deep"; cells: number }
  /** Where it is not steep, a call took too long for any larger array to be tried. */
  | { kind: "slow"; growth: Growth; isSteep: boolean }
  /** A call on a large array had to be stopped. */
  | { kind: "stopped"; at: Timing }
  /** `remarked` is the first call that has a remark. */
  | { kind: "passed"; arrays: number; growth: Growth; gaveNumbers: boolean; remarked?: Call };

/** Judges want -1 where there is no answer, and some take 1 and 0 for true and false. */
export function isAnswer(value: Outcome["value"], expected: Case["expected"]): boolean {
  return value === (expected ?? -1) || (typeof expected === "boolean" && value === +expected);
}

export function fails({ case: { expected }, outcome }: Call): boolean {
  return !isAnswer(outcome.value, expected);
}
