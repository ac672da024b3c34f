import { Recorder, type Trace } from "#generated/glue.js";
import type { Between } from "../player/index.js";

/** Short enough to leave the page time to draw and answer. */
const SLICE_MILLISECONDS = 8;

/** Gives `undefined` if `between` cancels it. */
export async function record(
  algorithm: string,
  nums: Uint32Array,
  between: Between,
): Promise<Trace | undefined> {
  const recorder = new Recorder(algorithm, nums);
  while (!recorder.advance(SLICE_MILLISECONDS)) {
    if (!(await between(recorder.progress()))) {
      recorder.free();
      return undefined;
    }
  }
  return recorder.finish();
}
