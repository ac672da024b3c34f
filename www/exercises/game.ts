/** `<jump-play>`: the game played by hand on one array. Every ruling comes from Rust. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit/html.js";
import { numbered } from "../catalogue/index.js";
import { consume, messageOf } from "../common/index.js";
import type { Loaded, RunSource } from "../player/index.js";
import { defaultFormat, inOrder, inWasm, solvers } from "../solvers/index.js";
import { type Extent, extentOf, layoutFor } from "../stage/index.js";
import { belongsToControl, feedback, html } from "../widgets/index.js";
import { Board, NARROWEST } from "./board.js";
import { Exercise, type ExerciseOptions } from "./exercise.js";

/** From this width on, the review's two boards go side by side. */
const WIDE = 600;
const DEFAULT_PROBLEM = 45;

export interface GameProgress {
  path: number[];
  finished: boolean;
}

interface LoadedGame extends Loaded {
  game: wasm.Game;
  extent: Extent;
}

const games: RunSource<LoadedGame> = {
  ...solvers,

  check(input) {
    const { number, format, reference } = numbered(input.algorithm);
    if (format.id !== defaultFormat().id)
      throw new Error(`<jump-play> can't play problem ${number} yet. It has only 55 and 45.`);
    return { ...solvers.check({ ...input, algorithm: reference }), algorithm: `${number}` };
  },

  record(input) {
    const game = inWasm(() => new wasm.Game(inOrder(input)));
    return Promise.resolve({
      ...input,
      game,
      extent: extentOf(input.nums, 0),
      free: () => game.free(),
    });
  },
};

export class Game extends Exercise<LoadedGame, GameProgress> {
  static readonly tag = "jump-play";
  static readonly attributes = ["nums", "problem", "params", "theme"];

  readonly #bestBoard = new Board(() => this.changed());
  #objection: string | undefined;

  constructor(options: ExerciseOptions<GameProgress> = {}) {
    super(Game.tag, games, options);
    this.apply("problem", DEFAULT_PROBLEM);
  }

  override get(name: string): unknown {
    return name === "problem" ? Number(this.loader.input.algorithm) : super.get(name);
  }

  /** The game has no solver, so the loader takes its problem in the place of one. */
  protected override apply(name: string, value: unknown): void {
    if (name === "problem") super.apply("algorithm", value ?? DEFAULT_PROBLEM);
    else super.apply(name, value);
  }

  override handleKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const isUndo = key === "Backspace" || (key === "z" && (ctrlKey || metaKey));
    if (!isUndo || belongsToControl(event)) return super.handleKey(event);
    consume(event);
    this.#undo();
  }

  /** On one cell the game is over before it begins. */
  protected override begin({ nums }: LoadedGame): void {
    this.#objection = undefined;
    if (nums.length === 1) void this.ready.then(() => this.#announce());
  }

  protected isPossible({ path }: GameProgress, { game, nums }: LoadedGame): boolean {
    if (path[0] !== 0 || path.some((cell) => cell >= nums.length)) return false;
    try {
      path.slice(1).forEach((to, index) => game.checkJump(path[index] ?? 0, to));
      return true;
    } catch {
      return false;
    }
  }

  get #last(): number {
    return (this.loader.run?.nums.length ?? 0) - 1;
  }

  get #state(): GameProgress {
    const { path, finished } = this.progress ?? { path: [0], finished: false };
    return { path, finished: finished || path.at(-1) === this.#last };
  }

  #jump({ game }: LoadedGame, to: number): void {
    const { path, finished } = this.#state;
    if (finished) return;
    try {
      game.checkJump(path.at(-1) ?? 0, to);
    } catch (error) {
      this.#objection = messageOf(error);
      this.changed();
      return this.reveal(".feedback");
    }
    this.#walk([...path, to], to === this.#last);
  }

  #walk(path: number[], finished: boolean): void {
    this.#objection = undefined;
    this.#bestBoard.follow();
    this.advance(
      path.length > 1 || finished ? { path, finished } : undefined,
      finished ? ".actions" : ".stage",
    );
    if (finished) this.#announce();
  }

  #announce(): void {
    const review = this.loader.readable?.game.review(Uint32Array.from(this.#state.path));
    if (review) this.emit("jump-result", { score: Number(review.success), outOf: 1 });
  }

  /** Takes back the last jump, or the claim that it can't be done. */
  #undo(): void {
    const { path, finished } = this.#state;
    const claimed = finished && path.at(-1) !== this.#last;
    this.#walk(claimed || path.length === 1 ? path : path.slice(0, -1), false);
  }

  protected template(loaded: LoadedGame, width: number): TemplateResult {
    const [{ game, extent }, { path, finished }, objection] = [
      loaded,
      this.#state,
      this.#objection,
    ];
    const stops = Uint32Array.from(path);
    const review = finished ? game.review(stops) : undefined;
    const isUntouched = path.length === 1 && !this.progress;
    const isPaired = !!review && width >= WIDE;
    const layout = layoutFor(Math.max(isPaired ? width / 2 : width, NARROWEST), extent, [
      "pointers",
    ]);
    const yours = this.board.draw(
      layout,
      (cells, first) =>
        review
          ? game.reviewed(stops, Uint32Array.from(review.costly ?? []), cells, first)
          : game.board(stops, cells, first),
      (cell) => this.#jump(loaded, cell),
    );
    const best = review && this.#bestBoard.draw(layout, (cells, first) => game.best(cells, first));
    const bestName =
      this.#bestBoard.frame?.scene.gap === null ? "A shortest path" : "Where every path ends";
    const giveUp = (): void => {
      this.#walk(path, true);
      // The button has gone, and would take the focus with it.
      this.board.focus();
    };
    return html`<div class="card exercise">
      <div class="boards ${isPaired ? "paired" : ""}">
        <div>
          <p class="heading">${`Your path: ${path.join(" → ")}`}</p>
          ${yours}
        </div>
        ${
          best
            ? html`<div>
                <p class="heading">${bestName}</p>
                ${best}
              </div>`
            : nothing
        }
      </div>
      ${feedback(review?.text ?? objection ?? this.board.frame?.scene.sentence, review?.success ?? (objection ? false : undefined))}
      <div class="actions">
        <button class="repeatable" aria-disabled=${isUntouched} @click=${() => this.#undo()}>
          Undo
        </button>
        <button aria-disabled=${isUntouched} @click=${() => this.#walk([0], false)}>
          Start again
        </button>
        ${review ? this.nextButton() : html`<button @click=${giveUp}>It can't be done</button>`}
      </div>
    </div>`;
  }
}
