/** What the page and the sandbox's worker say to each other. */
import type { Input, Items, Program } from "#generated/glue.js";

export type Files = Record<string, ArrayBuffer>;

/** A function that might be the solution. */
export interface Definition {
  name: string;
  line: number;
  /** The top-level statement that it is in, and the top-level names that it needs. */
  statement: number;
  needs: string[];
  /** Those that have no default. */
  parameters: string[];
  mayOmitArguments: boolean;
  /** Every name in it, by which its helpers are known. */
  mentions: string[];
}

/** A top-level statement, and the top-level names that it deals with. */
export interface Statement {
  defines: string[];
  changes: string[];
  needs: string[];
  isAlwaysKept: boolean;
}

export interface Outline {
  definitions: Definition[];
  statements: Statement[];
}

/** `last` is the array's last index, `widths` is C's list of each pair's length, and a number is the place of a parameter. */
export type Argument = "nums" | "length" | "last" | "widths" | number;

/** The part of a file that is run, by positions in its outline, and how it is called. */
export interface Excerpt {
  code: string;
  definition: number;
  statements: number[];
  arguments: Argument[];
  items: Items;
  isTraced: boolean;
}

/** A traced run is cut at the first of these that it reaches. */
export interface Limits {
  steps: number;
  numbers: number;
  milliseconds: number;
}

export type Request =
  | { type: "boot"; files: Files }
  | { type: "outline"; code: string }
  | { type: "load"; build: unknown }
  /** Answered with an outcome for each input, up to the first that has a fault. */
  | { type: "run"; inputs: Input[]; afresh?: boolean }
  | { type: "time"; input: Input; milliseconds: number }
  | { type: "state" }
  /** Answered with batches, and then an outcome. */
  | { type: "trace"; input: Input; limits: Limits };

export interface Fault {
  message: string;
  line?: number | null;
  /** The browser's stack ran out. */
  deep?: boolean;
  /** The code may be right, but needs something that is not here. */
  unsupported?: boolean;
  /** The interpreter can't be used again. */
  fatal?: boolean;
}

/** Something that a run did in silence, and that its author may not expect. */
export interface Remark {
  line: number;
  message: string;
}

export interface Outcome {
  /** What was returned, if it is a boolean or a number, and in any case how it reads. */
  value?: boolean | number | null;
  shown?: string;
  output?: string;
  milliseconds?: number;
  fault?: Fault;
  remark?: Remark;
  outline?: Outline;
  /** The description of code that was loaded for tracing. */
  program?: Program;
  /** All that outlives a call: its name, and how it reads. */
  state?: [string, string][];
  isCut?: boolean;
}

/** Whole events, and the texts that they are the first to mention. */
export interface Batch {
  events: Int32Array;
  texts: string[];
}

/** One language, inside the worker. */
export interface Interpreter {
  outline?(code: string): Outcome;
  load(build: unknown): Outcome;
  /** Loads the same code again, so that nothing is left of earlier calls. */
  renew(): Outcome;
  call(input: Input): Outcome;
  /** The time of one call, from calls repeated for at least this long. */
  time(input: Input, milliseconds: number): Outcome;
  state(): Outcome;
  trace(input: Input, limits: Limits, send: (batch: Batch) => void): Outcome;
}

export const LONGEST_OUTPUT = 2000;
