/** Solvers of problem 55: can the last index be reached? */
export type ReachAlgorithm = "greedy" | "goal";
/** Solvers of problem 45: in how few jumps? */
export type JumpsAlgorithm = "dp" | "queue" | "bfs" | "sweep";
export type Algorithm = ReachAlgorithm | JumpsAlgorithm;

/** An array or a typed array of whole numbers from 0 to 2,147,483,647. */
export type Nums = ArrayLike<number>;

export interface Parsed {
  nums: number[];
  /** What was skipped or assumed, in sentences for the person who gave the text. */
  notes: string[];
}

export interface Solution<A extends Algorithm = Algorithm> {
  /** For problem 55, whether the end can be reached. For 45, the fewest jumps, or `null`. */
  answer: A extends ReachAlgorithm ? boolean : number | null;
  /** Legal jumps from index 0 to the last, as few as possible for 45. `null` if there is no way. */
  path: number[] | null;
  /** The furthest index that can be reached. */
  furthest: number;
}

/** What a step can do. These names never change, and other algorithms may add to them. */
export type FrameEvent =
  | "start"
  | "end"
  | "extend"
  | "keep"
  | "blocked"
  | "move-goal"
  | "open-level"
  | "close-level"
  | "improve"
  | "no-better"
  | "skip"
  | "take"
  | "discover"
  | "seen"
  | "call"
  | "base-case"
  | "memo-hit"
  | "return"
  | "fold"
  | "group"
  | "empty-group"
  | "expire"
  | "fill"
  | "evict"
  | "join"
  | "fault"
  | "read"
  | "line";

/** One moment of a run. It is plain data, and survives JSON. */
export interface Frame {
  step: number;
  /** What the step did. */
  event: FrameEvent;
  /** What happens and why, in plain text. */
  say: string;
  /** The listing's variables after the step, before the loop index advances. Unset is `null`. */
  vars: Record<string, number | null>;
  /** The cells visited and pairs compared so far. */
  work: number;
  /** What the player draws. Its shape may change between releases. */
  scene: unknown;
}

/** A finished run, whose frames can be read in any order. */
export interface Trace<A extends Algorithm = Algorithm> {
  /** The number of frames. The first is the start, and the last states the answer. */
  readonly length: number;
  /** The same value as `solve` gives. */
  readonly result: Solution<A>;
  /** Throws if `step` is not a whole number from 0 to `length - 1`. */
  frame(step: number): Frame;
  /** Gives the trace's memory back. It is safe to repeat. */
  free(): void;
}
