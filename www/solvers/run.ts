import type { Frame, Solver, Stripe, Trace } from "#generated/glue.js";
import type { FrameRun, NamedInput, Params } from "../player/index.js";
import type { Extent, insetsOf } from "../stage/index.js";
import { extentOfRun } from "./extent.js";
import { listingsOf } from "./listings.js";
import { solverNamed } from "./descriptions.js";
import { type Job, recorderOf } from "./record.js";

/** The trace of fewer cells takes about a megabyte, which is not worth recording twice. */
const FEWEST_CELLS_TO_DROP = 50_000;
/** A resting run that is read keeps its trace this long, in case more reads follow. */
const AWAKE_MILLISECONDS = 1000;
/** Enough for the lanes of a race. */
const MOST_AWAKE = 3;

/** Resting runs that have been read lately, the latest last. */
const awake = new Set<SolverRun>();

/** While it rests, a long and linear run holds only its input, and is recorded again when read. */
export class SolverRun implements FrameRun {
  about: Solver;
  readonly listings: FrameRun["listings"];
  readonly nums: Int32Array;
  readonly params: Params;
  readonly pairs: NamedInput["pairs"];
  readonly extent: Extent;
  readonly chapterUnit: string;
  readonly length: number;
  readonly totalWork: number;

  readonly #job: Job;
  #trace: Trace | undefined;
  #state: "active" | "resting" | "freed" = "active";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(job: Job, trace: Trace, drawings?: typeof insetsOf) {
    [this.#job, this.#trace] = [job, trace];
    [this.nums, this.params, this.pairs] = [job.nums, job.params, job.pairs];
    [this.about, this.listings] = [solverNamed(job.algorithm), listingsOf(job.algorithm)];
    [this.length, this.totalWork] = [trace.length, trace.totalWork];
    this.chapterUnit = this.about.chapterUnit;
    this.extent = extentOfRun(this, trace.widestEntry, drawings);
  }

  /** For one use: it may be freed afterwards. */
  get trace(): Trace {
    if (this.#state === "freed") throw new Error("This run has been freed.");
    if (this.#state === "resting") {
      this.#cancelDrop();
      awake.add(this);
      const [oldest] = awake;
      if (oldest && awake.size > MOST_AWAKE) oldest.#drop();
      this.#timer = setTimeout(() => this.#drop(), AWAKE_MILLISECONDS);
    }
    return (this.#trace ??= recorderOf(this.#job).finish());
  }

  frame(step: number, cells: number, first?: number): Frame {
    return this.trace.frame(step, cells, first);
  }

  overview(step: number, resolution: number): Stripe[] {
    return this.trace.overview(step, resolution);
  }

  chapterStart(index: number): number {
    return this.trace.chapterStart(index);
  }

  chaptersBegun(step: number): number {
    return this.trace.chaptersBegun(step);
  }

  rest(isResting: boolean): void {
    const cells = this.nums.length;
    const isWorthDropping = cells >= FEWEST_CELLS_TO_DROP && this.totalWork <= cells;
    if (this.#state === "freed" || !isWorthDropping) return;
    this.#state = isResting ? "resting" : "active";
    if (isResting) this.#drop();
    else this.#cancelDrop();
  }

  free(): void {
    this.#state = "freed";
    this.#drop();
  }

  #cancelDrop(): void {
    clearTimeout(this.#timer);
    awake.delete(this);
  }

  #drop(): void {
    this.#cancelDrop();
    this.#trace?.free();
    this.#trace = undefined;
  }
}
