/** A scene drawn as the player draws it, with cells that can be picked, and a window if it is long. */
import type { Scene } from "#generated/glue.js";
import { type TemplateResult, nothing, render } from "lit/html.js";
import { clamp, consume, hasModifier } from "../common/index.js";
import { type Pannable, Panning } from "../player/index.js";
import { Canvas, type Layout, alignOverlay, pictureOf } from "../stage/index.js";
import { belongsToControl, html } from "../widgets/index.js";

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
  readonly #redraw: () => void;
  /** The cell that Tab comes to. Without one, it is the token's. */
  #cursor: number | undefined;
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
    if (!this.#hasFocus) this.#cursor = undefined;
  }

  /** Moves the focus among the cells, even from outside them. */
  handleKey(event: KeyboardEvent): void {
    const scene = this.frame?.scene;
    if (!scene || hasModifier(event) || belongsToControl(event)) return;
    const cursor = this.#cursorIn(scene);
    const wanted = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: scene.size - 1 }[
      event.key
    ];
    if (wanted === undefined) return;
    consume(event);
    const cell = (this.#cursor = clamp(wanted, 0, scene.size - 1));
    const first = clamp(scene.first, cell - scene.values.length + 1, cell);
    this.panTo(first === scene.first ? this.viewport.pan : first);
    this.focus();
  }

  focus(): void {
    this.#stage.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  draw(layout: Layout, cut: Cut, pick?: (cell: number) => void): HTMLElement {
    const scene = cut(layout.cells, this.viewport.pan);
    const hadFocus = this.#hasFocus;
    this.frame = { scene };
    const from = scene.first > 0 ? ` from index ${scene.first}` : "";
    this.#stage.ariaLabel = `Array${from}: ${scene.values.join(", ")}`;
    render(
      html`${this.#canvas.element}
        <div class="overlay">
          ${pick ? this.#cells(scene, pick) : nothing}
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

  get #hasFocus(): boolean {
    return !!this.#stage.querySelector(".slot:focus");
  }

  #cursorIn({ first, values, token }: Scene): number {
    return clamp(this.#cursor ?? token ?? first, first, first + values.length - 1);
  }

  #cells(scene: Scene, pick: (cell: number) => void): TemplateResult {
    const cursor = this.#cursorIn(scene);
    const cell = (value: number, offset: number): TemplateResult => {
      const index = scene.first + offset;
      const rows = scene.rows.map(({ name, values }) =>
        values[offset] ? `, ${name} ${values[offset]}` : "",
      );
      return html`<button
        class="slot"
        tabindex=${index === cursor ? 0 : -1}
        aria-label="Index ${index}, value ${value}${rows.join("")}"
        @focus=${() => (this.#cursor = index)}
        @click=${() => pick((this.#cursor = index))}
      ></button>`;
    };
    return html`<div class="cells">${scene.values.map(cell)}</div>`;
  }
}
