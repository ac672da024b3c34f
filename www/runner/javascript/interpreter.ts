/** Runs a build inside the worker. */
import { isStackOverflow } from "../sandbox/faults.js";
import { type Fault, type Interpreter, LONGEST_OUTPUT, type Outcome } from "../sandbox/protocol.js";
import { type Build, type Loaded, TRACER } from "./build.js";
import { Cut, Events, PRINT } from "./events.js";
import { GLOBALS, Unavailable } from "./libraries.js";
import { Tracer } from "./tracer.js";

interface Thrown {
  stack?: string;
  line?: number;
  sourceURL?: string;
}

const FILE = "solution.js";
const now = performance.now.bind(performance);

function show(value: unknown): string {
  const spelled = (_: string, part: unknown): unknown =>
    part instanceof Map || part instanceof Set ? [...part] : part;
  try {
    if (typeof value === "object" && !(value instanceof Error))
      return JSON.stringify(value, spelled);
    return (value as Error | undefined)?.toString() ?? "undefined";
  } catch {
    return "[object]";
  }
}

function faultOf(error: unknown): Fault {
  const { stack, line, sourceURL } = Object(error) as Thrown;
  const place = new RegExp(`${FILE}:(\\d+)`).exec(String(stack));
  // WebKit leaves evaluated code out of a stack, but puts its line on the error. A library's error
  // has a line too, in this worker's script.
  const ownLine = sourceURL?.startsWith("data:") ? undefined : line;
  const unsupported = error instanceof Unavailable;
  return {
    message: unsupported ? error.message : show(error).slice(0, 500),
    line: place ? Number(place[1]) : ownLine,
    deep: isStackOverflow(error),
    unsupported,
  };
}

function returned(value: unknown): Outcome {
  const isPlain = typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value));
  const shown = typeof value === "string" ? JSON.stringify(value) : show(value);
  return { value: isPlain ? value : null, shown: shown.slice(0, 100) };
}

/** A function's or a class's state is in its properties. */
function holdings(name: string, value: unknown): [string, string][] {
  if (typeof value !== "function") return [[name, show(value)]];
  return Object.entries(value).map(([key, held]) => [`${name}.${key}`, show(held)]);
}

export function javascript(): Interpreter {
  const givenGlobals = new Set([
    ...Object.keys(Object.assign(globalThis, GLOBALS)),
    "module",
    "exports",
  ]);
  /** Those that the code has made by assigning to a name that it never declared. */
  const ownGlobals = (): string[] =>
    Object.keys(globalThis).filter((name) => !givenGlobals.has(name));
  let script: (tracer: Tracer) => Loaded;
  let loaded: Loaded;
  let tracer: Tracer;
  let traced: Events | undefined;
  let output = "";
  const print = (...values: unknown[]): void => {
    if (output.length >= LONGEST_OUTPUT && !traced) return;
    const line = `${values.map(show).join(" ").slice(0, LONGEST_OUTPUT)}\n`;
    if (output.length < LONGEST_OUTPUT) output += line;
    traced?.numbers.push(PRINT, traced.text(line));
  };
  for (const method of ["log", "info", "warn", "error", "debug", "table", "dir"])
    Reflect.set(console, method, print);

  const guarded = (action: () => Outcome): Outcome => {
    output = "";
    try {
      return { ...action(), output: output.slice(0, LONGEST_OUTPUT) };
    } catch (error) {
      if (error instanceof Cut) return { isCut: true };
      return { fault: faultOf(error), output: output.slice(0, LONGEST_OUTPUT) };
    }
  };
  const renew = (): Outcome => {
    for (const name of ownGlobals()) Reflect.deleteProperty(globalThis, name);
    const exports = {};
    Object.assign(globalThis, { exports, module: { exports } });
    loaded = script((tracer = new Tracer()));
    return {};
  };
  const solve = (nums: number[]): unknown => loaded.call(loaded.receiver(), nums.slice());

  return {
    load: (build) =>
      guarded(() => {
        const { script: body, program } = build as Build;
        const globalEval = eval;
        script = globalEval(
          `(function(${TRACER}){${body}\n})\n//# sourceURL=${FILE}`,
        ) as typeof script;
        return { ...renew(), program };
      }),
    renew: () => guarded(renew),
    call: (nums) =>
      guarded(() => {
        const began = now();
        const value = solve(nums);
        return { milliseconds: now() - began, ...returned(value) };
      }),
    time: (nums, milliseconds) =>
      guarded(() => {
        const began = now();
        let calls = 0;
        do {
          solve(nums);
          calls++;
        } while (now() - began < milliseconds);
        return { milliseconds: (now() - began) / calls };
      }),
    state: () =>
      guarded(() => {
        const globals = ownGlobals().map((name): [string, unknown] => [
          name,
          Reflect.get(globalThis, name),
        ]);
        return {
          state: [...loaded.shared(), ...globals].flatMap(([name, value]) => holdings(name, value)),
        };
      }),
    trace: (nums, limits, send) =>
      guarded(() => {
        const receiver = loaded.receiver();
        const events = (traced = new Events(nums, limits, send));
        tracer.begin(events);
        try {
          for (const [, value, variable = 0] of loaded.shared(receiver))
            if (value !== undefined) tracer.declare(variable, value);
          return { ...returned(loaded.call(receiver, nums)), isCut: events.isCut };
        } finally {
          traced = undefined;
          events.flush();
        }
      }),
  };
}
