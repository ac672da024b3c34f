/** All that the player asks of whatever it plays. */
import type { Frame, Solver, Stripe } from "#generated/glue.js";
import type { Extent } from "../stage/index.js";
import type { Listings } from "./listing.js";

/** An array that has been checked, and the problem's other arguments, if it has any. */
export interface Given {
  readonly nums: Int32Array;
  readonly params?: Record<string, number>;
  /** The array as people write it, if it is of pairs. Its numbers are then not the cells. */
  readonly pairs?: number[][];
}

/** Whatever is made of an array, and holds memory. */
export interface Loaded extends Given {
  free(): void;
}

/** Some code's trace on one array, with its listings. Its fields outlast `free`, and its methods don't. */
export interface Run extends Loaded {
  readonly about: Solver;
  readonly listings: Listings;
  readonly extent: Extent;
  /** What a cell may be edited to, if not to any length of jump. */
  readonly bounds?: [lowest: number, highest: number];
  /** The number of frames. */
  readonly length: number;
  readonly totalWork: number;
  /** The number of its problem, where `about` is not one of our solvers. */
  readonly problem?: number;
  /** A step that is marked on the timeline. */
  readonly landmark?: number;

  /** A frame with this many cells in view, from `first` or else around the action. */
  frame(step: number, cells: number, first?: number): Frame;
  /** The whole array's bands, with none narrower than one part in `resolution`. */
  overview(step: number, resolution: number): Stripe[];
  /** The first step of a chapter, or the last frame where there is no such chapter. */
  chapterStart(index: number): number;
  chaptersBegun(step: number): number;
  /** A template to show in place of the listing. */
  inspect?(frame: Frame, goTo: (step: number) => void): unknown;
  /** A resting run is off the screen. It may give back memory, but must still answer at once. */
  rest?(isResting: boolean): void;
}

/** As given, and not yet checked. */
export interface Input {
  nums: unknown;
  algorithm: unknown;
  params?: unknown;
}

export interface CheckedInput extends Given {
  algorithm: string;
  /** What was skipped or assumed in reading it. */
  notes: string[];
}

/** Awaited between slices of a long recording, with the progress from 0 to 1. `false` cancels it. */
export type Between = (progress: number) => Promise<boolean>;

/** Makes a run of each array that a player is given, or that its reader edits. */
export interface RunSource<Made extends Loaded = Run> {
  /** Resolves once the other methods may be called. */
  start(): Promise<unknown>;
  /** Throws an error that names the cause. */
  check(input: Input): CheckedInput;
  /** Gives `undefined` if it was cancelled. */
  record(input: CheckedInput, between: Between): Promise<Made | undefined>;
}
