/** `<jump-play>`: the game played by hand on one input. Every ruling comes from Rust. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit/html.js";
import { numbered } from "../catalogue/index.js";
import { consume, messageOf } from "../common/index.js";
import { type Loaded, type RunSource, params } from "../player/index.js";
import { inOrder, inWasm, solvers } from "../solvers/index.js";
import { type Extent, layoutFor } from "../stage/index.js";
import { belongsToControl, feedback, html } from "../widgets/index.js";
import { Board, NARROWEST, extentOfScenes, picksOf } from "./board.js";
import { Exercise, type ExerciseOptions } from "./exercise.js";

/** From this width on, the review's two boards go side by side. */
const WIDE = 600;
const DEFAULT_PROBLEM = 45;

export interface GameProgress {
  /** The cells from the start, or the intervals that are taken. */
  path: number[];
  finished: boolean;
}

type GameState = GameProgress & wasm.GameStatus;

interface LoadedGame extends Loaded {
  game: wasm.Game;
  extent: Extent;
  opening: number[];
}

const games: RunSource<LoadedGame> = {
  ...solvers,

  check(input) {
    const { number, reference } = numbered(input.algorithm);
    return { ...solvers.check({ ...input, algorithm: reference }), algorithm: `${number}` };
  },

  record(input) {
    const game = inWasm(() => new wasm.Game(Number(input.algorithm), inOrder(input)));
    const opening = game.opening();
    const extent = extentOfScenes(input, (cells) => game.scene(opening, false, undefined, cells));
    return Promise.resolve({
      ...input,
      game,
      extent,
      opening: [...opening],
      free: () => game.free(),
    });
  },
};

export class Game extends Exercise<LoadedGame, GameProgress> {
  static readonly tag = "jump-play";
  static readonly attributes = ["nums", "problem", "params", "theme"];

  readonly #bestBoard = new Board(() => this.changed());
  #objection: string | undefined;
  /** How many hints have been asked for since the last pick. */
  #hints = 0;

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

  /** On some input the game is over before it begins. */
  protected override begin({ game }: LoadedGame): void {
    [this.#objection, this.#hints] = [undefined, 0];
    if (game.status(game.opening()).hasArrived) void this.ready.then(() => this.#announce());
  }

  protected isPossible({ path }: GameProgress, { game }: LoadedGame): boolean {
    return path.every((pick) => pick < 2 ** 32) && game.isPossible(Uint32Array.from(path));
  }

  #stateOf({ game, opening }: LoadedGame): GameState {
    const { path, finished } = this.progress ?? { path: opening, finished: false };
    const status = game.status(Uint32Array.from(path));
    return { ...status, path, finished: finished || status.hasArrived };
  }

  #pick(loaded: LoadedGame, pick: number): void {
    const [{ game }, { path, finished }] = [loaded, this.#stateOf(loaded)];
    if (finished) return;
    try {
      const after = game.after(Uint32Array.from(path), pick);
      this.#walk(loaded, [...after], game.status(after).hasArrived);
    } catch (error) {
      this.#objection = messageOf(error);
      this.changed();
      this.reveal(".feedback");
    }
  }

  #walk({ opening }: LoadedGame, path: number[], finished: boolean): void {
    [this.#objection, this.#hints] = [undefined, 0];
    this.#bestBoard.follow();
    this.advance(
      path.length > opening.length || finished ? { path, finished } : undefined,
      finished ? ".actions" : ".stage",
    );
    if (finished) this.#announce();
  }

  #announce(): void {
    const loaded = this.loader.readable;
    const review = loaded?.game.review(Uint32Array.from(this.#stateOf(loaded).path));
    if (review) this.emit("jump-result", { score: Number(review.success), outOf: 1 });
  }

  /** Takes back the last pick, or the claim that it can't be done. */
  #undo(): void {
    const loaded = this.loader.readable;
    if (!loaded) return;
    const { path, finished, hasArrived } = this.#stateOf(loaded);
    const keepsPath = (finished && !hasArrived) || path.length === loaded.opening.length;
    this.#walk(loaded, keepsPath ? path : path.slice(0, -1), false);
  }

  #hint(): void {
    [this.#objection, this.#hints] = [undefined, this.#hints + 1];
    this.board.follow();
    this.changed();
  }

  #actions(loaded: LoadedGame, { path, finished, mayGiveUp }: GameState): TemplateResult {
    const isUntouched = !this.progress;
    const giveUp = (): void => {
      this.#walk(loaded, path, true);
      // The button has gone, and would take the focus with it.
      this.board.focus();
    };
    const whileOpen = html`<button aria-disabled=${this.#hints > 1} @click=${() => this.#hint()}>
        Hint
      </button>
      ${mayGiveUp ? html`<button @click=${giveUp}>It can't be done</button>` : nothing}`;
    return html`<div class="actions">
      <button class="repeatable" aria-disabled=${isUntouched} @click=${() => this.#undo()}>
        Undo
      </button>
      <button
        aria-disabled=${isUntouched}
        @click=${() => this.#walk(loaded, loaded.opening, false)}
      >
        Start again
      </button>
      ${finished ? this.nextButton() : whileOpen}
    </div>`;
  }

  protected template(loaded: LoadedGame, width: number): TemplateResult {
    const [{ game, extent }, objection] = [loaded, this.#objection];
    const state = this.#stateOf(loaded);
    const { path, finished, heading, bestHeading } = state;
    const picks = Uint32Array.from(path);
    const review = finished ? game.review(picks) : undefined;
    const hint = !finished && this.#hints > 0 ? game.hint(picks) : undefined;
    const singledOut = review?.costly ?? (this.#hints > 1 ? hint?.pick : undefined);
    const isPaired = !!review && width >= WIDE;
    const layout = layoutFor(Math.max(isPaired ? width / 2 : width, NARROWEST), extent, [
      "pointers",
    ]);
    const yours = this.board.draw(
      layout,
      (cells, first) => game.scene(picks, !finished, singledOut, cells, first),
      picksOf(!!extent.above, loaded, (pick) => this.#pick(loaded, pick)),
    );
    const best = html`<div>
      <p class="heading">${bestHeading}</p>
      ${review && this.#bestBoard.draw(layout, (cells, first) => game.best(cells, first))}
    </div>`;
    const advice = hint?.texts[this.#hints > 1 ? 1 : 0] ?? this.board.frame?.scene.sentence;
    return html`<div class="card exercise">
      ${params(loaded.params)}
      <div class="boards ${isPaired ? "paired" : ""}">
        <div>
          <p class="heading">${heading}</p>
          ${yours}
        </div>
        ${review ? best : nothing}
      </div>
      ${feedback(review?.text ?? objection ?? advice, review?.success ?? (objection ? false : undefined))}
      ${this.#actions(loaded, state)}
    </div>`;
  }
}
