/** What the page and the sandbox's worker say to each other. */

export type CodeLanguage = "python" | "javascript";

export type Request =
  | { type: "boot"; pyodide?: Record<string, ArrayBuffer> }
  | { type: "load"; code: string; entry: string; otherEntry: string; functions: string[] }
  /** Answered with an outcome for each array, up to the first that has a fault. */
  | { type: "run"; arrays: number[][] }
  | { type: "time"; nums: number[] };

export interface Fault {
  message: string;
  line?: number | null;
  /** The stack ran out. */
  deep?: boolean;
  /** The interpreter can't be used again. */
  fatal?: boolean;
}

export interface Outcome {
  /** What was returned, if it is a boolean or a number, and in any case how it reads. */
  value?: boolean | number | null;
  shown?: string;
  output?: string;
  milliseconds?: number;
  fault?: Fault;
}

export type Load = Extract<Request, { type: "load" }>;

/** One language, inside the worker. */
export interface Interpreter {
  load(request: Load): Outcome;
  call(nums: number[]): Outcome;
  /** The time of one call, from calls repeated for at least this long. */
  time(nums: number[], milliseconds: number): Outcome;
}

export const LONGEST_OUTPUT = 2000;
