/** Reads text as one problem's input, and sees whether it is another's example. It may run in a worker. */
import { type Problem, otherFormat } from "#generated/glue.js";
import { numbered } from "../../catalogue/index.js";
import { messageOf } from "../../common/index.js";
import { parseAs, textToParse } from "../../solvers/index.js";

type Read = ReturnType<typeof parseAs>;

export interface Reading {
  /** Or why it was refused. */
  own: Read | string;
  alternative?: { problem: number; read: Read };
}

function attempt(problem: Problem, text: string): Read | string {
  try {
    return parseAs(problem.format, text);
  } catch (error) {
    return messageOf(error);
  }
}

/** Only the names in a text can show that it is another problem's. */
export const hasNames = (text: string): boolean => /[a-z]/i.test(text);

export function readingOf(problem: number, text: string): Reading {
  const other = hasNames(text)
    ? otherFormat(numbered(problem).format.id, textToParse(text))
    : undefined;
  // A format has the number of a problem that uses it.
  const read = other && attempt(numbered(other), text);
  const own = attempt(numbered(problem), text);
  return other && typeof read === "object"
    ? { own, alternative: { problem: other, read } }
    : { own };
}
