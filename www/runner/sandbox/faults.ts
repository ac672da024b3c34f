import type { Outcome } from "./protocol.js";

export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error &&
    /call stack|too much recursion|stack overflow|stack space/i.test(error.message)
  );
}

const TOO_DEEP = /recursion|call stack|stack ?overflow/i;

/** Whether a call was ended for its work, or for its depth. */
export const hasRunAway = ({ isOverBudget, fault }: Outcome): boolean =>
  !!isOverBudget || TOO_DEEP.test(fault?.message ?? "");
