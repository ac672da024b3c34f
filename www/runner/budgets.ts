/** What a check may spend. A cost is counted work, priced at about the nanoseconds that it takes. */
import type { Input } from "#generated/glue.js";
import type { Budget } from "./sandbox/protocol.js";

/** For one call. It gets more only where its counted growth says that it needs more. */
export const CALL_COST = 400e6;
export const LARGEST_CALL_COST = 2e9;

/**
 * For one statement, on a small array. It stops a tight endless loop long before its cost would, and
 * still lets a loop fill a table of 10,001 rows and 1,001 columns.
 */
export const SMALL_CALL_RUNS = 15e6;

/** For a batch of calls. Code that would spend more gets fewer arrays. */
export const ALLOWANCES = {
  smallRound: 400e6,
  rung: 60e6,
  round: 150e6,
  /** For a rung or a round, once the code looks too slow. Its verdict must not wait. */
  slowCode: 5e6,
  shrinking: 400e6,
  /** For each call that tells slow mistakes apart. */
  probe: 20e6,
  /** For all rounds before the last. Past it, they are skipped. */
  beforeLast: 1.5e9,
  /** The last round gets what is left of this. */
  check: 2e9,
  /** For the search for a fix, with its builds. */
  search: 9e9,
};

/** A call that is stopped at this many times the most that was expected has run away. */
export const RUNAWAY = 10;

/** The clock's limit on a build and its check, for time that nothing counts, such as a `sleep`. */
export const CHECK_MILLISECONDS = 14_000;
export const SEARCH_MILLISECONDS = 45_000;

/** Recursion may take a few frames for each cell, or for each unit of a jump's length. */
export function depthFor({ nums, params }: Input): number {
  const largest = nums.reduce((most, value) => Math.max(most, value), Math.max(0, ...params));
  return 20 * nums.length + 2 * Math.min(largest, 100_000);
}

export function budgetFor(inputs: Input[], cost = CALL_COST): Budget {
  return { cost, depth: 2000 + inputs.reduce((most, input) => Math.max(most, depthFor(input)), 0) };
}
