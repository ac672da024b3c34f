/** A player's whole state, and every way to change it. It knows nothing of the DOM. */
import { type Frame, type Run, maxValue } from "#engine/glue.js";
import { isList, toArray } from "../api/convert.js";
import { messageOf } from "../api/engine.js";
import { Clock } from "./clock.js";
import { type Input, Loader, type Reel, readInput } from "./loader.js";
import { speedAt } from "./pace.js";
import { DEFAULTS, type Settings, readSetting, readWhole } from "./settings.js";
import { clamp, nextTask } from "./util.js";
import { Viewport } from "./viewport.js";

export interface PlaybackListener {
  changed(): void;
  emit(type: "jump-step" | "jump-error" | "jump-edit", detail: object): void;
}

const LOOP_REST_SECONDS = 2.5;

export class Playback {
  readonly settings: Settings = { ...DEFAULTS };
  /** What is wrong, by the name of the attribute, or "input" for the array and algorithm. */
  readonly errors = new Map<string, string>();
  readonly loader: Loader;
  reel: Reel | undefined;
  run: Run | undefined;
  frame: Frame | null = null;
  playing = false;
  /** From 0 to 1 while a long run is recorded. */
  progress: number | undefined;
  readonly viewport = new Viewport();
  /** Whether each step waits to be revealed before it says why, and whether this one still does. */
  hidesSentences = false;
  sentenceHidden = false;
  /** The reader's text while it stands refused. */
  refusedText: string | undefined;
  /** Set while the array in view is not the reader's latest, which an edit to it would replace. */
  stale = false;
  /** Each is called after any change. */
  readonly watchers = new Set<() => void>();

  #seen = false;
  #wantedStep = 0;
  #pace: number | undefined;
  /** What the host has set in this task, and so means for any new input too. */
  readonly #justSet = new Set<"step" | "pan">();
  #editedByReader = false;
  readonly #clock = new Clock(
    () => this.settings.speed,
    (steps) => this.#tick(steps),
  );
  readonly #listener: PlaybackListener;

  constructor(listener: PlaybackListener) {
    this.#listener = listener;
    this.loader = new Loader(
      {
        progressed: (progress) => {
          this.progress = progress;
          this.#changed();
        },
        loaded: (reel, run) => this.#loaded(reel, run),
        refused: (message, nums) => {
          this.progress = undefined;
          this.refusedText = this.#editedByReader && typeof nums === "string" ? nums : undefined;
          this.errors.set("input", message);
          this.#changed();
          listener.emit("jump-error", { message });
        },
      },
      () => this.#seen,
    );
    this.loader.request({});
  }

  get step(): number {
    return this.frame?.step ?? this.#wantedStep;
  }

  /** The step that is shown, or will be once the input on its way is ready. */
  get nextShown(): number {
    return this.loader.busy ? this.#wantedStep : this.step;
  }

  /** Whether there is nothing more to show. */
  get finished(): boolean {
    return this.step === this.lastStep && !this.sentenceHidden;
  }

  get cellsLocked(): boolean {
    return this.stale || this.refusedText !== undefined;
  }

  get lastStep(): number {
    return (this.reel?.length ?? 1) - 1;
  }

  /** The array just set if it is good, and otherwise the last that was. */
  get nums(): number[] {
    const { input } = this.loader;
    try {
      return toArray(readInput(input).nums);
    } catch {
      if (this.reel) return toArray(this.reel.nums);
      return isList(input.nums) && this.loader.busy ? Array.from(input.nums, Number) : [];
    }
  }

  load(change: Partial<Input>): void {
    if (!this.#justSet.has("step")) this.#wantedStep = 0;
    this.#follow();
    this.#request(change, false);
  }

  /** A change by the reader, who keeps their place in the run. */
  edit(nums: Uint32Array | string): void {
    if (!this.loader.busy) this.#wantedStep = this.step === this.lastStep ? Infinity : this.step;
    this.#request({ nums }, true);
  }

  /** `change` gets the latest value, which may be newer than the one drawn. */
  editCell(index: number, change: (value: number) => number): void {
    const { nums } = this.loader.input;
    if (!(nums instanceof Uint32Array) || this.cellsLocked) return;
    const value = clamp(change(nums[index] ?? 0), 0, maxValue());
    if (value === nums[index]) return;
    // The run is about to change, and the window must not follow it away from the cell.
    if (this.frame) this.viewport.hold(this.frame.scene.first);
    this.edit(nums.with(index, value));
  }

  /** Sets the step from outside, where it may be bad, or meant for an array that is on its way. */
  setStep(value: unknown): void {
    this.#attempt("step", () => {
      const step = readWhole("step", value ?? 0);
      this.#noteSet("step");
      this.seek(step);
      this.restore();
    });
  }

  setPan(value: unknown): void {
    this.#attempt("pan", () => {
      const first = value === null || value === undefined ? undefined : readWhole("pan", value);
      this.#noteSet("pan");
      this.panTo(first);
    });
  }

  /** A speed chosen by the reader, which adapts to each later run. */
  choosePace(pace: number): void {
    this.#pace = pace;
    this.settings.speed = speedAt(pace, this.lastStep);
    this.#changed();
  }

  set(name: keyof Settings, value: unknown): void {
    this.#attempt(name, () => {
      if (name === "speed") this.#pace = undefined;
      Object.assign(this.settings, { [name]: readSetting(name, value) });
      if (name === "autoplay" && this.settings.autoplay) this.play();
      this.#changed();
    });
  }

  /** Goes to a step, and brings the action back into view. */
  seek(step: number): void {
    this.#follow();
    this.#show(step);
  }

  stepBy(steps: number): void {
    this.playing = false;
    if (steps > 0 && this.sentenceHidden) return this.reveal();
    this.viewport.letGo();
    this.#show(this.step + steps);
  }

  reveal(): void {
    this.sentenceHidden = false;
    this.#changed();
  }

  stepByChapter(direction: 1 | -1): void {
    const { run, step } = this;
    if (!run) return;
    const chapter =
      direction > 0 ? run.chaptersBegun(step) : run.chaptersBegun(Math.max(step - 1, 0)) - 1;
    this.jumpTo(chapter < 0 ? 0 : run.chapterStart(chapter));
  }

  /** A seek by the reader, which also pauses. */
  jumpTo(step: number): void {
    this.playing = false;
    this.seek(step);
  }

  play(): void {
    this.playing = true;
    if (!this.loader.busy && this.step === this.lastStep) this.seek(0);
    this.#changed();
  }

  pause(): void {
    this.playing = false;
    this.#changed();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  panTo(first: number | undefined): void {
    this.viewport.panTo(first === undefined ? first : clamp(Math.round(first), 0, 2 ** 31));
    this.#recut();
  }

  /** Pans only until the next step. */
  holdAt(first: number): void {
    this.viewport.hold(first);
    this.#recut();
  }

  markStale(stale: boolean): void {
    if (stale === this.stale) return;
    this.stale = stale;
    this.#changed();
  }

  /** Called while drawing, so it tells nobody. */
  fit(cellsInView: number): void {
    if (cellsInView === this.viewport.cells) return;
    this.viewport.cells = cellsInView;
    this.#cut(this.step);
  }

  get seen(): boolean {
    return this.#seen;
  }

  set seen(seen: boolean) {
    this.#seen = seen;
    if (seen) this.loader.hurry();
    this.#changed();
  }

  /** Frees the run's memory. Everything else is kept, so that `restore` can bring it back. */
  release(): void {
    this.loader.cancel();
    this.run?.free();
    this.run = this.progress = undefined;
    this.playing = false;
    this.#changed();
  }

  restore(): void {
    if (!this.run && !this.loader.busy) this.loader.request({});
  }

  #request(change: Partial<Input>, byReader: boolean): void {
    this.playing = false;
    this.#editedByReader = byReader;
    this.loader.request(change);
    this.#clock.run(false);
  }

  #loaded(reel: Reel, run: Run): void {
    const edited = this.#editedByReader;
    this.run?.free();
    [this.reel, this.run, this.progress] = [reel, run, undefined];
    this.errors.delete("input");
    this.#justSet.clear();
    [this.refusedText, this.#editedByReader] = [undefined, false];
    if (this.#pace) this.settings.speed = speedAt(this.#pace, this.lastStep);
    this.playing ||= this.settings.autoplay && !edited;
    this.#show(this.#wantedStep);
    if (edited) this.#listener.emit("jump-edit", { nums: toArray(reel.nums) });
  }

  #show(step: number): void {
    const before = this.frame?.step;
    this.#wantedStep = Math.max(step, 0);
    this.#cut(step);
    if (this.run && !this.loader.busy && !this.#justSet.has("step")) this.#wantedStep = this.step;
    const moved = before !== undefined && before !== this.step;
    if (moved) this.sentenceHidden = this.hidesSentences && !this.playing;
    this.#changed();
    if (moved) this.#listener.emit("jump-step", { step: this.step });
  }

  #follow(): void {
    if (!this.#justSet.has("pan")) this.viewport.panTo(undefined);
  }

  #noteSet(name: "step" | "pan"): void {
    if (this.#justSet.size === 0) {
      const expire = (): void => this.#justSet.clear();
      // Either may come first, and so may the page's own timer or message.
      void nextTask().then(expire);
      setTimeout(expire);
    }
    this.#justSet.add(name);
  }

  #recut(): void {
    this.#cut(this.step);
    this.#changed();
  }

  #cut(step: number): void {
    if (this.run) this.frame = this.viewport.frame(this.run, clamp(step, 0, this.lastStep));
  }

  #tick(steps: number): void {
    const { loop } = this.settings;
    const step = loop && this.step === this.lastStep ? 0 : this.step + steps;
    if (step >= this.lastStep) {
      this.playing = loop;
      this.#clock.rest(LOOP_REST_SECONDS);
    }
    this.viewport.letGo();
    this.#show(step);
  }

  #attempt(name: string, change: () => void): void {
    this.errors.delete(name);
    try {
      change();
    } catch (error) {
      const message = messageOf(error);
      this.errors.set(name, message);
      this.#changed();
      // Attributes arrive before the element is in the page, and before anyone could listen.
      void this.loader.ready.then(() => this.#listener.emit("jump-error", { message }));
    }
  }

  #changed(): void {
    this.#clock.run(this.playing && this.#seen && !!this.run && !this.loader.busy);
    this.#listener.changed();
    for (const watcher of this.watchers) watcher();
  }
}
