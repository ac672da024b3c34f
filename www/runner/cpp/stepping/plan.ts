/** What the instrumenter tells the tracer, besides the `Program`. */
import type { Program } from "#generated/glue.js";

/** How a container may have been changed: by one item at an end, or in any way at all. */
export type Change = "front" | "back" | "end" | "any";

export interface SitePlan {
  /** Variables that it sets, even if to what they were. */
  assigns: number[];
  changes: Record<number, Change>;
  /** Variables that it may make into copies of the array, and that nothing writes to. */
  copies: number[];
  /** It writes through a pointer or an iterator, and so may change any container. */
  isWild: boolean;
}

/** A subscript, or the key of a method such as `insert`. */
export interface Subscript {
  variable: number;
  /** The subscript before it, as `[i]` is before `[j]` in `dp[i][j]`. */
  outer?: number;
  /** It counts the passes of a loop, and so is no key of a set or a map. */
  isPosition?: boolean;
  isRead: boolean;
  isWrite: boolean;
  /** What is done to the item, if that is a container. */
  change?: Change;
}

export interface Tracing {
  program: Program;
  sites: SitePlan[];
  subscripts: Subscript[];
  /** References and pointers. Any other variable is a new container each time that it is declared. */
  aliases: number[];
  /** The parameter that is given the array. */
  input: number | undefined;
}
