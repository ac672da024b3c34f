/** What all of the runtime knows about the call that is under way. */
import { Transcript } from "../../sandbox/interpreter.js";
import type { Hooks } from "../../tracing/hooks.js";

interface Run {
  /** The line of the latest call into the library. */
  line: number;
  /** Set while a run is traced. */
  hooks: Hooks | undefined;
  ancestors: Record<string, string[]>;
}

export const run: Run = { line: 0, hooks: undefined, ancestors: {} };
export const transcript = new Transcript();

/** The code may be right, but what Java would do next is not known here. */
export class Unsupported extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export function giveUp(message: string, line = run.line): never {
  throw new Unsupported(message, line);
}
