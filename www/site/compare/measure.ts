/** Runs a solver for real, and times it without holding up the page. */
import { nextTask } from "../../common/index.js";
import { type Job, record } from "../../solvers/index.js";

export interface Sample {
  n: number;
  work: number;
  milliseconds: number;
  /** A wrong solver's run was cut, so its work is more than this. */
  isStopped: boolean;
}

/** Browsers blur their clocks, so a quick run is repeated until this much time has gone. */
const SHORTEST_BATCH_MILLISECONDS = 4;
/** One stall can be a hundred times a quick run, so the best of a few batches counts. */
const BATCHES = 3;
/** So long a run is not noise, and is not worth repeating. */
const CONCLUSIVE_MILLISECONDS = 60;

export async function measure(job: Job, signal: AbortSignal): Promise<Sample | undefined> {
  let best: Sample | undefined;
  for (let batch = 0; batch < BATCHES; batch++) {
    const sample = await measureBatch(job, signal);
    if (!sample) return undefined;
    if (!best || sample.milliseconds < best.milliseconds) best = sample;
    if (best.milliseconds > CONCLUSIVE_MILLISECONDS) break;
  }
  return best;
}

async function measureBatch(job: Job, signal: AbortSignal): Promise<Sample | undefined> {
  let began = performance.now();
  let [busy, runs, work, isStopped] = [0, 0, 0, false];
  const between = async (): Promise<boolean> => {
    busy += performance.now() - began;
    await nextTask();
    began = performance.now();
    return !signal.aborted;
  };
  do {
    const trace = await record(job, between);
    if (!trace) return undefined;
    ({ totalWork: work, isStopped } = trace);
    trace.free();
    runs++;
  } while (busy + performance.now() - began < SHORTEST_BATCH_MILLISECONDS);
  return (await between())
    ? { n: (job.pairs ?? job.nums).length, work, isStopped, milliseconds: busy / runs }
    : undefined;
}

export function duration(milliseconds: number): string {
  const rounded = (value: number): string => String(Number(value.toPrecision(2)));
  if (milliseconds >= 1000) return `${rounded(milliseconds / 1000)} s`;
  return milliseconds >= 0.1 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds * 1000)} µs`;
}
