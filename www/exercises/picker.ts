/** Buttons that lie over a picture's cells and intervals, so that the reader can pick one. */
import type { Scene } from "#generated/glue.js";
import type { TemplateResult } from "lit/html.js";
import { clamp, consume, hasModifier } from "../common/index.js";
import type { Pannable } from "../player/index.js";
import { type Layout, barsIn } from "../stage/index.js";
import { belongsToControl, html } from "../widgets/index.js";

type Pick = (index: number) => void;

export class Picker {
  /** The cell that Tab comes to. Without one, it is the token's. */
  #cursor: number | undefined;
  readonly #window: Pannable;
  readonly #root: () => ParentNode | null | undefined;

  /** `root` gives what the buttons are in. */
  constructor(window: Pannable, root: () => ParentNode | null | undefined) {
    [this.#window, this.#root] = [window, root];
  }

  get hasFocus(): boolean {
    return !!this.#root()?.querySelector(".slot:focus");
  }

  focus(): void {
    this.#root()?.querySelector<HTMLElement>(".slot[tabindex='0']")?.focus({ preventScroll: true });
  }

  /** Lets the cursor go back to the token, unless the reader is moving it. */
  follow(): void {
    if (!this.hasFocus) this.#cursor = undefined;
  }

  /** Moves the focus among the cells, even from outside them. */
  handleKey(event: KeyboardEvent): void {
    const scene = this.#window.frame?.scene;
    if (!scene || hasModifier(event) || belongsToControl(event)) return;
    const cursor = this.#cursorIn(scene);
    const wanted = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: scene.size - 1 }[
      event.key
    ];
    if (wanted === undefined) return;
    consume(event);
    const cell = (this.#cursor = clamp(wanted, 0, scene.size - 1));
    const first = clamp(scene.first, cell - scene.values.length + 1, cell);
    this.#window.panTo(first === scene.first ? this.#window.viewport.pan : first);
    this.focus();
  }

  cells(scene: Scene, pick: Pick): TemplateResult {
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
    return html`<div class="cells" @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>
      ${scene.values.map(cell)}
    </div>`;
  }

  /** Tab comes to those that can be taken next, unless their cells stand for them. */
  bars(scene: Scene, layout: Layout, pick: Pick): TemplateResult[] {
    const { width, height } = layout;
    return barsIn(layout, scene).map(({ bar: { id, label, first, last, cell, kind }, pose }) => {
      const [left, right] = [Math.max(pose.x, 0), Math.min(pose.x + pose.width, width)];
      const shares = [
        pose.y / height,
        1 - right / width,
        1 - (pose.y + pose.height) / height,
        left / width,
      ];
      // As a property, it passes a strict Content-Security-Policy.
      return html`<button
        class="slot bar"
        tabindex=${kind === "kept" && cell === null ? 0 : -1}
        aria-label="Take ${label}, from ${first} to ${last}"
        .style=${`inset: ${shares.map((share) => `${share * 100}%`).join(" ")}`}
        @click=${() => pick(id)}
      ></button>`;
    });
  }

  #cursorIn({ first, values, token }: Scene): number {
    return clamp(this.#cursor ?? token ?? first, first, first + values.length - 1);
  }
}
