/** The game played by hand on one array. Every ruling comes from Rust. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { consume, messageOf } from "../../common/index.js";
import { follow } from "../reactive.js";
import type { GameProgress, Slot } from "../work/index.js";
import { board, feedback } from "./board.js";
import { Exercise } from "./exercise.js";

export class Game extends Exercise {
  @state() private objection: string | undefined;
  readonly #nums: Uint32Array;
  readonly #progress: Slot<GameProgress>;

  constructor(nums: Uint32Array, progress: Slot<GameProgress>) {
    super();
    [this.#nums, this.#progress] = [nums, progress];
    follow(this, progress);
    this.addEventListener("keydown", (event) => this.#undoByKey(event));
  }

  override handleKey(event: KeyboardEvent): void {
    this.#undoByKey(event);
    super.handleKey(event);
  }

  get #state(): GameProgress {
    return this.#progress.get() ?? { path: [0], finished: false };
  }

  #jump(to: number): void {
    const { path, finished } = this.#state;
    if (finished) return;
    try {
      wasm.checkJump(this.#nums, path.at(-1) ?? 0, to);
      this.#walk([...path, to], to === this.#nums.length - 1);
    } catch (error) {
      this.objection = messageOf(error);
      void this.reveal(".feedback");
    }
  }

  #walk(path: number[], finished: boolean): void {
    this.#progress.set(path.length > 1 || finished ? { path, finished } : undefined);
    this.objection = undefined;
    void this.reveal(finished ? ".actions" : "site-board");
  }

  /** Takes back the last jump, or the claim that it can't be done. */
  #undo(): void {
    const { path, finished } = this.#state;
    const claimed = finished && path.at(-1) !== this.#nums.length - 1;
    this.#walk(claimed || path.length === 1 ? path : path.slice(0, -1), false);
  }

  #undoByKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (key !== "Backspace" && !(key === "z" && (ctrlKey || metaKey))) return;
    consume(event);
    this.#undo();
  }

  protected override render(): TemplateResult {
    const [{ path, finished }, objection] = [this.#state, this.objection];
    const review = finished ? wasm.review(this.#nums, path) : undefined;
    const untouched = path.length === 1 && !finished;
    const scene = review?.yours ?? wasm.board(this.#nums, path);
    const best =
      review &&
      html`<div>
        <p class="heading">
          ${review.best.gap === null ? "A shortest path" : "Where every path ends"}
        </p>
        ${board(review.best)}
      </div>`;
    return html`<div class="card exercise">
      <div class="boards">
        <div>
          <p class="heading">Your path: ${path.join(" → ")}</p>
          ${board(scene, (cell) => this.#jump(cell))}
        </div>
        ${best ?? nothing}
      </div>
      ${feedback(review?.text ?? objection ?? scene.sentence, review?.success ?? (objection ? false : undefined))}
      <div class="actions">
        <button class="repeatable" aria-disabled=${untouched} @click=${() => this.#undo()}>
          Undo
        </button>
        <button aria-disabled=${untouched} @click=${() => this.#walk([0], false)}>
          Start again
        </button>
        ${review ? nothing : html`<button @click=${() => this.#walk(path, true)}>It can't be done</button>`}
        ${review && this.onward ? html`<button class="primary" @click=${this.onward}>Next array</button>` : nothing}
      </div>
    </div>`;
  }
}

customElements.define("site-game", Game);
