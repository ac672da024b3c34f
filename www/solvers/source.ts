import { maxValue } from "#generated/glue.js";
import type { RunSource } from "../player/index.js";
import { parseText, toCells } from "./input.js";
import { record } from "./record.js";
import { SolverRun } from "./run.js";
import { explained, start } from "./wasm.js";

/** What a player plays, unless it is given another source. */
export const solvers: RunSource<SolverRun> = {
  start,
  highestValue: maxValue,

  check({ nums, algorithm }) {
    try {
      const parsed = typeof nums === "string" ? parseText(nums) : { nums, notes: [] };
      const cells = toCells(algorithm, parsed.nums);
      return { nums: cells, algorithm: algorithm as string, notes: parsed.notes };
    } catch (error) {
      throw explained(error);
    }
  },

  async record({ algorithm, nums }, between) {
    try {
      const trace = await record(algorithm, nums, between);
      return trace && new SolverRun(algorithm, nums, trace);
    } catch (error) {
      throw explained(error);
    }
  },
};
