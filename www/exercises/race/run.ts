/** Several solvers' runs as one, whose steps are ticks of work. So the player's controls can drive it. */
import type { Frame, Problem, Solver, Trace, WorkRow } from "#generated/glue.js";
import { labelOf, problemOf } from "../../catalogue/index.js";
import { describe, wordsOf } from "../../common/index.js";
import type { NamedInput, Params, Run, RunSource } from "../../player/index.js";
import { type SolverRun, refusalOf, solverNamed, solvers } from "../../solvers/index.js";
import { type Extent, type Layout, layoutFor } from "../../stage/index.js";

export const [FEWEST_LANES, MOST_LANES] = [2, 3];
const MOST_ROWS = 60;

export interface Racer {
  about: Solver;
  run: SolverRun;
  result: ReturnType<Trace["result"]>;
  /** Its answer, as its last frame puts it. */
  words: string;
  /** What its last frame says. */
  ending: string;
  isStopped: boolean;
  rows: WorkRow[];
}

/** A solver that can't take so long an array. */
export interface Excluded {
  about: Solver;
  refusal: string;
}

export function frameAt({ run }: Racer, tick: number, cells: number): Frame {
  return run.frame(tick === 0 ? 0 : run.trace.stepAtWork(tick), cells);
}

export const titleOfRace = (racers: Solver[]): string => racers.map(labelOf).join(" against ");

/** Short enough for a phone. */
export function answerOf({ result: { answer }, words, isStopped }: Racer): string {
  if (isStopped) return "stopped";
  if (typeof answer === "number") return words;
  return answer ? "reachable" : "unreachable";
}

/** Without rows, every lane has its cells in the same columns. */
export const layoutOfLane = (race: RaceRun, width: number): Layout =>
  layoutFor(width, race.extent, ["rows", "pointers", "labels", "overview"]);

/** Its chapters begin where a racer finishes. */
export class RaceRun implements Run {
  readonly chapterUnit = "finish";
  readonly nums: Int32Array;
  readonly params: Params;
  readonly pairs: NamedInput["pairs"];
  readonly extent: Extent;
  readonly length: number;
  readonly lanes: (Racer | Excluded)[];
  /** The quickest first. */
  readonly racers: [Racer, ...Racer[]];

  constructor(lanes: (Racer | Excluded)[]) {
    const [first, ...rest] = lanes
      .filter((lane) => "run" in lane)
      .sort((a, b) => a.run.totalWork - b.run.totalWork);
    if (!first) throw new Error(lanes.map((lane) => "refusal" in lane && lane.refusal).join(" "));
    [this.lanes, this.racers] = [lanes, [first, ...rest]];
    const { nums, params, pairs, extent } = first.run;
    [this.nums, this.params, this.pairs, this.extent] = [nums, params, pairs, extent];
    this.length = Math.max(...this.#finishes) + 1;
  }

  get #finishes(): number[] {
    return this.racers.map(({ run }) => Math.max(run.totalWork, 1));
  }

  get title(): string {
    return titleOfRace(this.lanes.map(({ about }) => about));
  }

  chapterName(step: number): string {
    return `${this.chaptersBegun(step)} of ${this.racers.length} done`;
  }

  chapterStart(index: number): number {
    return this.#finishes[index] ?? this.length - 1;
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
  ...solvers,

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
    // The limit of a quadratic solver excludes only that one.
    return { ...solvers.check({ ...input, algorithm: reference }), algorithm: ids.join() };
  },

  async record(input, onProgress) {
    const lanes: (Racer | Excluded)[] = [];
    let race: RaceRun | undefined;
    try {
      for (const algorithm of idsIn(input.algorithm)) {
        const [about, refusal] = [solverNamed(algorithm), refusalOf(algorithm, input)];
        if (refusal) {
          lanes.push({ about, refusal });
          continue;
        }
        const run = await solvers.record({ ...input, algorithm }, onProgress);
        if (!run) return undefined;
        const rows = run.trace.workRows(algorithm, MOST_ROWS);
        const { say: ending, scene } = run.frame(run.length - 1, 1);
        const words = scene.verdict?.text.split(": ").at(-1) ?? "";
        const [result, { isStopped }] = [run.trace.result(), run.trace];
        lanes.push({ about, run, rows, words, ending, result, isStopped });
      }
      return (race = new RaceRun(lanes));
    } finally {
      if (!race) for (const lane of lanes) if ("run" in lane) lane.run.free();
    }
  },
};
