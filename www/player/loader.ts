/** Turns the latest requested input into a recorded run, and drops any that it supersedes. */
import * as wasm from "#engine/glue.js";
import { isList, parseText, toCells } from "../api/convert.js";
import { explained, messageOf, start } from "../api/engine.js";
import { isTaskSpent, record } from "./record.js";
import { nextTask } from "./util.js";

/** As given, and not yet checked. */
export interface Input {
  nums: unknown;
  algorithm: unknown;
}

const LONG_INPUT = 50_000;

export const DEFAULT_INPUT = { nums: [2, 3, 1, 1, 4], algorithm: "bfs" };

/** What is known of a run, and stays known after its memory is freed. */
export interface Reel {
  nums: Uint32Array;
  notes: string[];
  solver: wasm.Solver;
  length: number;
  totalWork: number;
  /** What the layout must leave room for. */
  size: number;
  largest: number;
  rows: number;
}

export interface LoaderListener {
  progressed(progress: number): void;
  loaded(reel: Reel, run: wasm.Run): void;
  refused(message: string, nums: unknown): void;
}

export function readInput({ nums, algorithm }: Input): wasm.RawParsed {
  const parsed = typeof nums === "string" ? parseText(nums) : { nums, notes: [] };
  return { nums: toCells(algorithm, parsed.nums), notes: parsed.notes };
}

export class Loader {
  input: Input = DEFAULT_INPUT;
  ready: Promise<void> = Promise.resolve();

  #lastGood: Input | undefined;
  #ticket = 0;
  #waiting: (() => void)[] = [];
  #wanted = false;
  #wake: (() => void) | undefined;
  readonly #listener: LoaderListener;
  readonly #isSeen: () => boolean;

  constructor(listener: LoaderListener, isSeen: () => boolean) {
    this.#listener = listener;
    this.#isSeen = isSeen;
  }

  get busy(): boolean {
    return this.#waiting.length > 0;
  }

  request(change: Partial<Input>): void {
    this.input = { ...this.input, ...change };
    // The caller may change its array before it is read.
    if (isList(change.nums)) this.input.nums = change.nums.slice();
    this.ready = new Promise((resolve) => this.#waiting.push(resolve));
    this.#wake?.();
    void this.#load(++this.#ticket);
  }

  /** A long recording waits until it is on screen, or until this says that someone needs it. */
  hurry(): void {
    this.#wanted = this.busy;
    this.#wake?.();
  }

  cancel(): void {
    this.#ticket++;
    this.#wake?.();
    this.#settle();
  }

  async #load(ticket: number): Promise<void> {
    const current = (): boolean => ticket === this.#ticket;
    const between = async (progress: number): Promise<boolean> => {
      this.#listener.progressed(progress);
      if (!this.#wanted && !this.#isSeen()) await new Promise<void>((wake) => (this.#wake = wake));
      await nextTask();
      return current();
    };
    try {
      await start();
      // Whoever made a long array has used up much of this task already.
      if ((Object(this.input.nums) as ArrayLike<unknown>).length > LONG_INPUT) await nextTask();
      while (isTaskSpent()) await nextTask();
      if (!current()) return;
      const { nums, notes } = readInput(this.input);
      const algorithm = this.input.algorithm as string;
      const run = await record(algorithm, nums, between);
      // Drawing a new run is a task's worth of work by itself.
      if (isTaskSpent()) await nextTask();
      if (!run || !current()) return run?.free();
      this.input = this.#lastGood = { nums, algorithm };
      this.#settle();
      this.#listener.loaded(
        { nums, notes, solver: wasm.solver(algorithm), ...measure(nums, run) },
        run,
      );
    } catch (error) {
      if (!current()) return;
      const { nums } = this.input;
      this.input = this.#lastGood ?? this.input;
      this.#settle();
      this.#listener.refused(messageOf(explained(error)), nums);
    }
  }

  /** Those who wait resume only after the listener has run, and so has drawn. */
  #settle(): void {
    this.#wanted = false;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}

function measure(nums: Uint32Array, run: wasm.Run): Omit<Reel, "nums" | "notes" | "solver"> {
  let largest = 0;
  for (let index = 0; index < nums.length; index++) largest = Math.max(largest, nums[index] ?? 0);
  const rows = run.frame(0, 1).scene.rows.length;
  return { length: run.length, totalWork: run.totalWork, size: nums.length, largest, rows };
}
