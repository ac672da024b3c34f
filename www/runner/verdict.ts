import type { Case, Mistake } from "#generated/glue.js";
import type { Fault, Outcome } from "./sandbox/protocol.js";

/** One call of the code, and what came of it. */
export interface Call {
  case: Case;
  outcome: Outcome;
}

export interface Timing {
  n: number;
  milliseconds: number;
}

export type Verdict =
  | { kind: "wrong"; failing: Call; minimal: boolean; mistake?: Mistake }
  | { kind: "crashed"; failing: Call; minimal: boolean }
  /** It failed before any array was tried. */
  | { kind: "unloadable"; fault: Fault; output?: string }
  | { kind: "endless"; case?: Case }
  | { kind: "deep"; cells: number }
  /** `stoppedAt` is the size on which a call had to be stopped, if one did. */
  | { kind: "slow"; timings: Timing[]; pattern?: string; stoppedAt?: Timing }
  | { kind: "passed"; arrays: number; largest: number };

export function fails({ case: { expected }, outcome }: Call): boolean {
  return outcome.value !== expected;
}
