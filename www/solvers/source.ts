import type { RunSource } from "../player/index.js";
import { parseText, toCells } from "./input.js";
import { record } from "./record.js";
import { SolverRun } from "./run.js";
import { explained, start } from "./wasm.js";

/** The solvers of problems 55 and 45. */
export const solvers: RunSource<SolverRun> = {
  start,

  check({ nums, algorithm }) {
    try {
      const parsed = typeof nums === "string" ? parseText(nums) : { nums, notes: [] };
      const cells = toCells(algorithm, parsed.nums);
      return { nums: cells, algorithm: algorithm as string, notes: parsed.notes };
    } catch (error) {
      throw explained(error);
    }
  },

  async record(input, between) {
    try {
      const trace = await record(input, between);
      return trace && new SolverRun(input, trace);
    } catch (error) {
      throw explained(error);
    }
  },
};
