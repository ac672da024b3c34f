/** Reads text as one problem's input, and sees whether it is another's example. It may run in a worker. */
import { type Problem, rival } from "#generated/glue.js";
import { messageOf } from "../../common/index.js";
import { numbered, parseFor } from "../../series/index.js";
import { textToParse } from "../../solvers/index.js";

type Read = ReturnType<typeof parseFor>;

export interface Reading {
  /** Or why it was refused. */
  own: Read | string;
  rival?: { problem: number; read: Read };
}

function attempt(problem: Problem, text: string): Read | string {
  try {
    return parseFor(problem, text);
  } catch (error) {
    return messageOf(error);
  }
}

export function readingOf(problem: number, text: string): Reading {
  const other = /[a-z]/i.test(text) ? rival(problem, textToParse(text)) : undefined;
  const read = other && attempt(numbered(other), text);
  const own = attempt(numbered(problem), text);
  return other && typeof read === "object" ? { own, rival: { problem: other, read } } : { own };
}
