/** A scene drawn as the player draws it, with cells that can be picked, and a window if it is long. */
import type { Scene } from "#generated/glue.js";
import { nothing, render } from "lit/html.js";
import { type NamedInput, type Pannable, Panning } from "../player/index.js";
import {
  Canvas,
  type Extent,
  type Layout,
  alignOverlay,
  extentOf,
  insetsOf,
  pictureOf,
} from "../stage/index.js";
import { html } from "../widgets/index.js";
import { Picker } from "./picker.js";

const GLIDE_MILLISECONDS = 380;

/** Eleven cells fit this width whole. A narrower board is scaled down. */
export const NARROWEST = 278;

/** A scene with this many cells in view, from `first` or else around the action. */
type Cut = (cells: number, first: number | undefined) => Scene;

/** What is done with a cell that is picked, and with an interval. */
export type Picks = Partial<Record<"cell" | "bar", (pick: number) => void>>;

/** Where intervals are picked, each cell stands for its own, unless the cells are only points. */
export function picksOf(
  hasBars: boolean,
  { pairs }: NamedInput,
  pick: (pick: number) => void,
): Picks {
  return { bar: hasBars ? pick : undefined, cell: hasBars && pairs ? undefined : pick };
}

/** The room for every scene that `cut` gives. */
export function extentOfScenes({ nums, pairs }: NamedInput, cut: Cut, entryWidth = 0): Extent {
  const { size, rows, insets } = cut(1, undefined);
  const extent = extentOf(pairs ? cut(size, undefined).values : nums, rows.length);
  return { ...extent, numberWidth: Math.max(extent.numberWidth, entryWidth), ...insetsOf(insets) };
}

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

  draw(layout: Layout, cut: Cut, picks: Picks = {}): HTMLElement {
    const scene = cut(layout.cells, this.viewport.pan);
    const hadFocus = this.#picker.hasFocus;
    this.frame = { scene };
    const from = scene.first > 0 ? ` from index ${scene.first}` : "";
    const insets = layout.insets.map(([inset]) => `. ${inset.describe(scene)}`).join("");
    this.#stage.ariaLabel = `Array${from}: ${scene.values.join(", ")}${insets}`;
    render(
      html`${this.#canvas.element}
        <div class="overlay">
          ${picks.bar ? this.#picker.bars(scene, layout, picks.bar) : nothing}
          ${picks.cell ? this.#picker.cells(scene, picks.cell) : nothing}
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
