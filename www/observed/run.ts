import type { Frame, Observed, ObservedFrame, Solver, Stripe, Survey } from "#generated/glue.js";
import type { Given, Line, Run } from "../player/index.js";
import { CODE_LANGUAGES, type Solution } from "../runner/index.js";
import { type Extent, extentOf, lanesPart } from "../stage/index.js";
import { inspector } from "./inspector.js";

export class ObservedRun implements Run {
  readonly about: Solver;
  readonly listings: Run["listings"];
  readonly problem: number;
  readonly nums: Int32Array;
  readonly params: Given["params"];
  readonly pairs: Given["pairs"];
  readonly bounds: [number, number];
  readonly extent: Extent;
  readonly length: number;
  readonly totalWork: number;
  readonly landmark: number | undefined;
  readonly survey: Survey;
  readonly #observed: Observed;
  readonly #lines: Line[];
  #isFreed = false;

  constructor(
    observed: Observed,
    { problem, language }: Solution,
    { nums, params, pairs }: Given,
    lines: Line[],
  ) {
    const survey = (this.survey = observed.survey());
    [this.#observed, this.#lines, this.nums, this.problem] = [
      observed,
      lines,
      nums,
      problem.number,
    ];
    [this.params, this.pairs] = [params, pairs];
    this.bounds = [problem.format.lowest, problem.format.highest];
    const tagged = lines.map((line, index) => ({ ...line, tags: [String(index + 1)] }));
    this.listings = { [CODE_LANGUAGES[language].listing]: tagged };
    [this.length, this.totalWork] = [survey.length, survey.length - 2];
    const remark = survey.fails ? survey.firstRemark : undefined;
    const marks = [survey.departure, remark].filter((step) => typeof step === "number");
    this.landmark = marks.length > 0 ? Math.min(...marks) : undefined;
    this.about = {
      ...{ id: "my-code", name: `Your ${CODE_LANGUAGES[language].name}`, why: "", cost: "" },
      ...{ workUnit: "steps", chapterUnit: survey.chapterUnit, wrong: false },
    };
    const { size, lanes } = observed.frame(0, 1).scene;
    const extent = extentOf(
      pairs ? observed.frame(0, size).scene.values : nums,
      survey.rowNames.length,
    );
    this.extent = {
      ...extent,
      numberWidth: Math.max(extent.numberWidth, survey.rowWidth),
      nameWidth: Math.max(0, ...survey.rowNames.map((name) => name.length)),
      hasStray: survey.hasStray,
      above: lanes && lanesPart(lanes.count),
    };
  }

  /** The step that best shows what is wrong, if anything is. */
  get tellingStep(): number | undefined {
    const { fails, isCrash, repeats } = this.survey;
    const end = this.length - 1;
    return isCrash || repeats ? end : (this.landmark ?? (fails ? end : undefined));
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
    return inspector(this.#lines, this.survey, frame as ObservedFrame, {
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
