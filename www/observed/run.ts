import type { Frame, Observed, ObservedFrame, Solver, Stripe, Summary } from "#generated/glue.js";
import type { FrameRun, Line, NamedInput, Params } from "../player/index.js";
import { CODE_LANGUAGES, type Solution } from "../runner/index.js";
import { extentOfRun } from "../solvers/index.js";
import { type Extent, insetsOf } from "../stage/index.js";
import { inspector } from "./inspector.js";

export class ObservedRun implements FrameRun {
  readonly about: Solver;
  readonly listings: FrameRun["listings"];
  readonly problem: number;
  readonly nums: Int32Array;
  readonly params: Params;
  readonly pairs: NamedInput["pairs"];
  readonly chapterUnit: string;
  readonly extent: Extent;
  readonly length: number;
  readonly totalWork: number;
  readonly markedStep: number | undefined;
  readonly summary: Summary;
  readonly #observed: Observed;
  readonly #lines: Line[];
  #isFreed = false;

  constructor(
    observed: Observed,
    { problem, language }: Solution,
    { nums, params, pairs }: NamedInput,
    lines: Line[],
  ) {
    const summary = (this.summary = observed.summary());
    [this.#observed, this.#lines, this.nums, this.problem] = [
      observed,
      lines,
      nums,
      problem.number,
    ];
    [this.params, this.pairs] = [params, pairs];
    this.chapterUnit = summary.chapterUnit;
    const tagged = lines.map((line, index) => ({ ...line, tags: [String(index + 1)] }));
    this.listings = { [CODE_LANGUAGES[language].listing]: tagged };
    [this.length, this.totalWork] = [summary.length, summary.length - 2];
    const remark = summary.fails ? summary.firstRemark : undefined;
    this.markedStep = summary.difference ?? remark ?? undefined;
    this.about = {
      ...{ id: "my-code", name: `Your ${CODE_LANGUAGES[language].name}`, why: "", cost: "" },
      ...{
        workUnit: "steps",
        chapterUnit: summary.chapterUnit,
        wrong: false,
        format: problem.format,
      },
    };
    this.extent = {
      ...extentOfRun(this, summary.rowWidth, insetsOf),
      nameWidth: Math.max(0, ...summary.rowNames.map((name) => name.length)),
      hasStray: summary.hasStray,
    };
  }

  /** The step that best shows what is wrong, if anything is. */
  get revealingStep(): number | undefined {
    const { difference, fails, isCrash, repeats } = this.summary;
    const end = this.length - 1;
    return (
      difference ?? (isCrash || repeats ? end : (this.markedStep ?? (fails ? end : undefined)))
    );
  }

  frame(step: number, cells: number, first?: number): Frame {
    const frame = this.#observed.frame(step, cells, first);
    frame.scene.line = String(frame.line);
    return frame;
  }

  inspect(frame: Frame, goTo: (step: number) => void): unknown {
    const seek = (find: (observed: Observed) => number | undefined): void => {
      const step = this.#isFreed ? undefined : find(this.#observed);
      if (step !== undefined) goTo(step);
    };
    return inspector(this.#lines, this.summary, frame as ObservedFrame, {
      toLine: (line) => seek((observed) => observed.nextRun(line, frame.step)),
      toChange: (slot) => seek((observed) => observed.nextChange(slot, frame.step)),
      toStep: goTo,
    });
  }

  overview(_step: number, resolution: number): Stripe[] {
    return this.#observed.overview(resolution);
  }

  chapterStart(index: number): number {
    return this.#observed.chapterStart(index);
  }

  chaptersBegun(step: number): number {
    return this.#observed.chaptersBegun(step);
  }

  free(): void {
    this.#isFreed = true;
    this.#observed.free();
  }
}
