import type { Trace } from "#generated/glue.js";
import type { Given, RunSource } from "../player/index.js";
import { type Job, SolverRun, explained, record, start } from "../solvers/index.js";
import { extentOf, lanesPart } from "../stage/index.js";
import { checkInput } from "./input.js";
import { problemOf } from "./problems.js";

class SeriesRun extends SolverRun {
  readonly params: Given["params"];
  readonly pairs: Given["pairs"];
  readonly bounds: [number, number];

  constructor(job: Job, trace: Trace) {
    super(job, trace);
    const { lowest, highest } = problemOf(job.algorithm).format;
    [this.params, this.pairs, this.bounds] = [job.params, job.pairs, [lowest, highest]];
    const { size, rows, lanes } = trace.frame(0, 1).scene;
    // Pairs are not the cells. Those are at their widest when the run is over.
    const extent = job.pairs
      ? extentOf(trace.frame(trace.length - 1, size).scene.values, rows.length)
      : this.extent;
    this.extent = {
      ...extent,
      numberWidth: Math.max(extent.numberWidth, trace.widestEntry),
      above: lanes && lanesPart(lanes.count),
    };
  }
}

/** The solvers of every problem. */
export const everySolver: RunSource<SolverRun> = {
  start,
  check: checkInput,

  async record(input, between) {
    try {
      const trace = await record(input, between);
      return trace && new SeriesRun(input, trace);
    } catch (error) {
      throw explained(error);
    }
  },
};
