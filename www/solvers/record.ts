import { Recorder, type Trace } from "#generated/glue.js";
import type { Between, Given } from "../player/index.js";
import { numbersOf } from "./input.js";

/** Short enough to leave the page time to draw and answer. */
const SLICE_MILLISECONDS = 8;

export interface Job extends Given {
  algorithm: string;
}

export function recorderOf({ algorithm, nums, params }: Job): Recorder {
  return new Recorder(algorithm, nums, numbersOf(params));
}

/** Gives `undefined` if `between` cancels it. */
export async function record(job: Job, between: Between): Promise<Trace | undefined> {
  const recorder = recorderOf(job);
  while (!recorder.advance(SLICE_MILLISECONDS)) {
    if (!(await between(recorder.progress()))) {
      recorder.free();
      return undefined;
    }
  }
  return recorder.finish();
}
