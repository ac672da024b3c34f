import { GLOBALS } from "./libraries.js";
import {
  type Fault,
  type Interpreter,
  LONGEST_OUTPUT,
  type Load,
  type Outcome,
} from "./protocol.js";

type Solver = (nums: number[]) => unknown;
type Solution = new () => Record<string, Solver | undefined>;

interface Thrown {
  stack?: string;
  line?: number;
  sourceURL?: string;
}

const FILE = "solution.js";
const now = performance.now.bind(performance);

function show(value: unknown): string {
  try {
    if (typeof value === "object" && !(value instanceof Error)) return JSON.stringify(value);
    return (value as Error | undefined)?.toString() ?? "undefined";
  } catch {
    return "[object]";
  }
}

export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /call stack|too much recursion|stack overflow/i.test(error.message)
  );
}

function faultOf(error: unknown): Fault {
  const { stack, line, sourceURL } = Object(error) as Thrown;
  const place = new RegExp(`${FILE}:(\\d+)`).exec(String(stack));
  // WebKit leaves evaluated code out of a stack, but puts its line on the error. A library's error
  // has a line too, in this worker's script.
  const ownLine = sourceURL?.startsWith("data:") ? undefined : line;
  return {
    message: show(error).slice(0, 500),
    line: place ? Number(place[1]) : ownLine,
    deep: isStackOverflow(error),
  };
}

/** Runs the code, and gives its top-level values by name. */
function evaluate(code: string, names: string[]): Record<string, unknown> {
  Object.assign(globalThis, GLOBALS, { module: { exports: {} } });
  const values = names.map(
    (name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`,
  );
  const globalEval = eval;
  return globalEval(`${code}\n;({${values.join()}})\n//# sourceURL=${FILE}`) as Record<
    string,
    unknown
  >;
}

function findSolver({ code, entry, otherEntry, functions }: Load): Solver | string {
  const found = evaluate(code, ["Solution", entry, otherEntry, ...functions]);
  const Solution = typeof found.Solution === "function" ? (found.Solution as Solution) : undefined;
  const method = (name: string): Solver | undefined =>
    Solution && new Solution()[name] && ((nums) => new Solution()[name]?.(nums));
  const named = (name: string): Solver | undefined =>
    method(name) ?? (typeof found[name] === "function" ? (found[name] as Solver) : undefined);

  const solver = named(entry);
  if (solver) return solver;
  if (named(otherEntry))
    return `This code defines ${otherEntry}, which is for the other problem. Choose that one, or name it ${entry}.`;
  const [only, ...others] = functions;
  return (
    (only && others.length === 0 ? named(only) : undefined) ??
    `No function named ${entry} was found.`
  );
}

export function javascript(): Interpreter {
  let solver: Solver = () => undefined;
  let output = "";
  const print = (...values: unknown[]): void => {
    if (output.length < LONGEST_OUTPUT) output += `${values.map(show).join(" ")}\n`;
  };
  Object.assign(console, {
    log: print,
    info: print,
    warn: print,
    error: print,
    debug: print,
    table: print,
    dir: print,
  });

  const guarded = (action: () => Outcome): Outcome => {
    output = "";
    try {
      return { ...action(), output: output.slice(0, LONGEST_OUTPUT) };
    } catch (error) {
      return { fault: faultOf(error), output: output.slice(0, LONGEST_OUTPUT) };
    }
  };
  return {
    load: (request) =>
      guarded(() => {
        const found = findSolver(request);
        if (typeof found === "string") return { fault: { message: found } };
        solver = found;
        return {};
      }),
    call: (nums) =>
      guarded(() => {
        const began = now();
        const value = solver(nums.slice());
        const milliseconds = now() - began;
        const plain = typeof value === "boolean" || typeof value === "number";
        const shown = typeof value === "string" ? JSON.stringify(value) : show(value);
        return { value: plain ? value : null, shown: shown.slice(0, 100), milliseconds };
      }),
    time: (nums, milliseconds) =>
      guarded(() => {
        const began = now();
        let calls = 0;
        do {
          solver(nums.slice());
          calls++;
        } while (now() - began < milliseconds);
        return { milliseconds: (now() - began) / calls };
      }),
  };
}
