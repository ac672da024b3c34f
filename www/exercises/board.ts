/** A scene drawn as the player draws it, with cells that can be picked, and a window if it is long. */
import type { Scene } from "#generated/glue.js";
import { nothing, render } from "lit/html.js";
import { type Pannable, Panning } from "../player/index.js";
import { Canvas, type Layout, alignOverlay, pictureOf } from "../stage/index.js";
import { html } from "../widgets/index.js";
import { Picker } from "./picker.js";

const GLIDE_MILLISECONDS = 380;

/** Eleven cells fit this width whole. A narrower board is scaled down. */
export const NARROWEST = 278;

/** A scene with this many cells in view, from `first` or else around the action. */
type Cut = (cells: number, first: number | undefined) => Scene;

export class Board implements Pannable {
  frame: { scene: Scene } | null = null;
  readonly viewport: { pan: number | undefined } = { pan: undefined };

  readonly #stage = document.createElement("div");
  readonly #canvas = new Canvas();
  readonly #panning = new Panning(this);
  readonly #picker = new Picker(this, () => this.#stage);
  readonly #redraw: () => void;
  #painted = "";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#stage.className = "stage";
    this.#stage.role = "group";
    for (const type of ["pointerdown", "pointermove", "wheel"])
      this.#stage.addEventListener(type, this.#panning as EventListenerObject, { passive: false });
  }

  panTo(first: number | undefined): void {
    this.viewport.pan = first === undefined ? first : Math.max(Math.round(first), 0);
    this.#redraw();
  }

  /** Lets the window go back to the action, at the next draw. */
  follow(): void {
    this.viewport.pan = undefined;
    this.#picker.follow();
  }

  handleKey(event: KeyboardEvent): void {
    this.#picker.handleKey(event);
  }

  focus(): void {
    this.#picker.focus();
  }

  draw(layout: Layout, cut: Cut, pick?: (cell: number) => void): HTMLElement {
    const scene = cut(layout.cells, this.viewport.pan);
    const hadFocus = this.#picker.hasFocus;
    this.frame = { scene };
    const from = scene.first > 0 ? ` from index ${scene.first}` : "";
    this.#stage.ariaLabel = `Array${from}: ${scene.values.join(", ")}`;
    render(
      html`${this.#canvas.element}
        <div class="overlay">
          ${pick ? this.#picker.cells(scene, pick) : nothing}
          ${layout.windowed ? this.#panning.template(scene) : nothing}
        </div>`,
      this.#stage,
    );
    alignOverlay(this.#stage, layout);
    if (hadFocus) this.focus();

    const painted = JSON.stringify([layout.width, scene]);
    if (painted !== this.#painted)
      this.#canvas.show(
        pictureOf(layout, scene, () => []),
        GLIDE_MILLISECONDS,
      );
    this.#painted = painted;
    return this.#stage;
  }
}
