/** Several solvers' runs as one, whose steps are ticks of work. So the player's controls can drive it. */
import {
  type Frame,
  type Problem,
  type RawSolution,
  type Solver,
  type WorkRow,
  solver,
} from "#generated/glue.js";
import { describe, wordsOf } from "../../common/index.js";
import type { Run, RunSource } from "../../player/index.js";
import { everySolver, problemOf, refusalOf } from "../../series/index.js";
import type { SolverRun } from "../../solvers/index.js";
import type { Extent } from "../../stage/index.js";

export const [FEWEST_LANES, MOST_LANES] = [2, 3];
const MOST_ROWS = 60;

export interface Racer {
  about: Solver;
  run: SolverRun;
  result: RawSolution;
  /** Its answer, as its last frame puts it. */
  words: string;
  rows: WorkRow[];
}

/** A solver that can't take so long an array. */
export interface Scratched {
  about: Solver;
  refusal: string;
}

export function frameAt({ run }: Racer, tick: number, cells: number): Frame {
  return run.frame(tick === 0 ? 0 : run.trace.stepAtWork(tick), cells);
}

/** Its chapters begin where a racer finishes. */
export class RaceRun implements Run {
  readonly about: Solver;
  readonly listings = {};
  readonly nums: Int32Array;
  readonly extent: Extent;
  readonly length: number;
  readonly totalWork: number;
  readonly lanes: (Racer | Scratched)[];
  /** The quickest first. */
  readonly racers: [Racer, ...Racer[]];

  constructor(lanes: (Racer | Scratched)[]) {
    const [first, ...rest] = lanes
      .filter((lane) => "run" in lane)
      .sort((a, b) => a.run.totalWork - b.run.totalWork);
    if (!first) throw new Error(lanes.map((lane) => "refusal" in lane && lane.refusal).join(" "));
    [this.lanes, this.racers] = [lanes, [first, ...rest]];
    this.about = { ...first.about, chapterUnit: "finish" };
    [this.nums, this.extent] = [first.run.nums, first.run.extent];
    this.totalWork = Math.max(...this.#finishes);
    this.length = this.totalWork + 1;
  }

  get #finishes(): number[] {
    return this.racers.map(({ run }) => Math.max(run.totalWork, 1));
  }

  frame(step: number): Frame {
    const frame = this.racers[0].run.frame(0, 1);
    const chapter = `${this.chaptersBegun(step)} of ${this.racers.length} done`;
    return { ...frame, step, scene: { ...frame.scene, chapter } };
  }

  overview(): [] {
    return [];
  }

  chapterStart(index: number): number {
    return this.#finishes[index] ?? this.totalWork;
  }

  chaptersBegun(step: number): number {
    return this.#finishes.filter((finish) => finish <= step).length;
  }

  free(): void {
    for (const { run } of this.racers) run.free();
  }
}

export function idsIn(algorithms: unknown): string[] {
  return wordsOf(String(algorithms));
}

export const races: RunSource<RaceRun> = {
  ...everySolver,

  check(input) {
    const ids = idsIn(input.algorithm);
    if (ids.length < FEWEST_LANES || ids.length > MOST_LANES || new Set(ids).size < ids.length) {
      throw new Error(
        `algorithms can't be ${describe(ids.join())}. Give two or three different solvers, as in dp,bfs.`,
      );
    }
    const [{ number, format, reference }, ...others] = ids.map(problemOf) as [
      Problem,
      ...Problem[],
    ];
    const stranger = others.find((other) => other.format.id !== format.id);
    if (stranger)
      throw new Error(
        `Solvers of problems ${number} and ${stranger.number} can't race: they take different input.`,
      );
    // The limit of a quadratic solver scratches only that one.
    return { ...everySolver.check({ ...input, algorithm: reference }), algorithm: ids.join() };
  },

  async record(input, between) {
    const lanes: (Racer | Scratched)[] = [];
    let race: RaceRun | undefined;
    try {
      for (const algorithm of idsIn(input.algorithm)) {
        const [about, refusal] = [solver(algorithm), refusalOf(algorithm, input)];
        if (refusal) {
          lanes.push({ about, refusal });
          continue;
        }
        const run = await everySolver.record({ ...input, algorithm }, between);
        if (!run) return undefined;
        const rows = run.trace.workRows(algorithm, MOST_ROWS);
        const words =
          run
            .frame(run.length - 1, 1)
            .scene.verdict?.text.split(": ")
            .at(-1) ?? "";
        lanes.push({ about, run, rows, words, result: run.trace.result() });
      }
      return (race = new RaceRun(lanes));
    } finally {
      if (!race) for (const lane of lanes) if ("run" in lane) lane.run.free();
    }
  },
};
