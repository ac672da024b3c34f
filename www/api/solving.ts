/** `solve` and `trace` for both entries, each of which checks its input in its own way. */
import * as wasm from "#generated/glue.js";
import { describe, isCount, toArray } from "../common/index.js";
import { type Job, inWasm, numbersOf, recorderOf } from "../solvers/index.js";
import type { Frame, Solution, Trace } from "./types.js";

export function solveJob(checked: () => Job): Solution {
  return inWasm(() => {
    const { algorithm, nums, params } = checked();
    return wasm.solve(algorithm, nums, numbersOf(params), toArray);
  });
}

export function traceJob(checked: () => Job): Trace {
  let run: wasm.Trace | undefined = inWasm(() => recorderOf(checked()).finish());
  return {
    length: run.length,
    result: run.result(toArray),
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
