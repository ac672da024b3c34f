/** What a verdict or a run was made from, and whether that is still what the view has. */
import type { Solution, Submission } from "../../runner/index.js";

/** What was submitted, and what was made of it. */
export interface Reading {
  submission: Submission;
  solution: Solution;
}

/** A link's run has not been read yet. */
export type Origin = Pick<Reading, "submission"> & Partial<Reading>;

/** `draft` means that another problem or language is shown. */
export type Change = "draft" | "code" | "settings";

export const WHY_OLD = {
  code: "the code has been edited since",
  settings: "a setting has changed since",
};

/** The draft that it belongs to, which is where its code was moved once that had been read. */
export function draftOf({
  submission,
  solution,
}: Origin): Pick<Submission, "problem" | "language"> {
  const { problem, language } = solution ?? submission;
  return { problem, language };
}

export function changeSince(origin: Origin, now: Submission): Change | undefined {
  const [{ submission, solution }, { problem, language }] = [origin, draftOf(origin)];
  if (problem.number !== now.problem.number || language !== now.language) return "draft";
  if (submission.code !== now.code) return "code";
  // To choose what was assumed changes nothing.
  const isSameFunction = [submission.choice, solution?.chosen?.key ?? submission.choice].includes(
    now.choice,
  );
  const isSameJudge = [submission.asksAll, solution?.asksAll ?? submission.asksAll].includes(
    now.asksAll,
  );
  return isSameFunction && isSameJudge ? undefined : "settings";
}
