/** Runs a learner's code in a sandbox, and judges it. It knows nothing of the page. */
import type { judge as judgeNow } from "./judge.js";

export { type CodeLanguage, type Fault, LONGEST_OUTPUT } from "./sandbox/protocol.js";
export type { Timing, Verdict } from "./verdict.js";

/** The sandbox and its libraries are loaded at the first check. */
export const judge: typeof judgeNow = async (...args) =>
  (await import("./judge.js")).judge(...args);
