/** The `jump-game` package: the solvers and their traces, in browsers and Node. It touches no DOM. */
import * as wasm from "#generated/glue.js";
import { describe, isCount, toArray } from "../common/index.js";
import { inWasm, parseText, start, toCells } from "../solvers/index.js";
import type { Algorithm, Frame, Nums, Parsed, Solution, Trace } from "./types.js";

export type * from "./types.js";

/** Starts the solvers. Await it before anything else. It is safe to repeat. */
export async function init(): Promise<void> {
  await start();
}

/** Reads an array from text as people paste it. An error names the token and its position. */
export function parse(text: string): Parsed {
  const { nums, notes } = inWasm(() => parseText(text));
  return { nums: toArray(nums), notes };
}

/** Runs an algorithm to its end. */
export function solve<A extends Algorithm>(algorithm: A, nums: Nums): Solution<A> {
  return inWasm(() => wasm.solve(algorithm, toCells(algorithm, nums), toArray)) as Solution<A>;
}

/** Runs an algorithm, and keeps what it takes to show any step. Call `free` when done with it. */
export function trace<A extends Algorithm>(algorithm: A, nums: Nums): Trace<A> {
  let run: wasm.Trace | undefined = inWasm(() =>
    new wasm.Recorder(algorithm, toCells(algorithm, nums)).finish(),
  );
  return {
    length: run.length,
    result: run.result(toArray) as Solution<A>,
    frame(step) {
      if (!run) throw new Error("This trace has been freed.");
      if (!isCount(step)) throw run.badStep(describe(step));
      return inWasm(run.frame.bind(run, step)) as Frame;
    },
    free() {
      run?.free();
      run = undefined;
    },
  };
}
