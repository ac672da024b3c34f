/** Buttons that lie over a picture's cells and intervals, so that the reader can pick one. */
import type { Scene } from "#generated/glue.js";
import type { TemplateResult } from "lit/html.js";
import { live } from "lit/directives/live.js";
import { clamp, consume, hasModifier } from "../common/index.js";
import type { Pannable } from "../player/index.js";
import { type Layout, barsIn } from "../stage/index.js";
import { belongsToControl, html } from "../widgets/index.js";

type Pick = (index: number) => void;

export class Picker {
  /** The cell that Tab comes to. Without one, it is the token's. */
  #cursor: number | undefined;
  /** The interval that Tab comes to, where intervals have no cells. */
  #bar: number | undefined;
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
    if (!this.hasFocus) this.#cursor = this.#bar = undefined;
  }

  /** Moves the focus among the cells, or else the intervals, even from outside them. */
  handleKey(event: KeyboardEvent): void {
    const scene = this.#window.frame?.scene;
    if (!scene || hasModifier(event) || belongsToControl(event)) return;
    const hasCells = !!this.#root()?.querySelector(".cells");
    const bars = [...(this.#root()?.querySelectorAll<HTMLElement>(".slot.bar") ?? [])];
    const [cursor, last] = hasCells
      ? [this.#cursorIn(scene), scene.size - 1]
      : [bars.findIndex(({ tabIndex }) => tabIndex === 0), bars.length - 1];
    const wanted = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined) return;
    consume(event);
    if (!hasCells) return this.#focusBar(bars, wanted, scene);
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

  /** From left to right. Tab comes to one of them, unless there are cells that stand for them. */
  bars(scene: Scene, layout: Layout, pick: Pick): TemplateResult[] {
    const { width, height } = layout;
    const all = barsIn(layout, scene).sort((a, b) => a.bar.first - b.bar.first);
    const cursor =
      all.find(({ bar }) => bar.id === this.#bar) ??
      all.find(({ bar }) => bar.kind === "kept") ??
      all[0];
    return all.map(({ bar: { id, label, first, last, cell, kind }, pose }) => {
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
        data-id=${id}
        .tabIndex=${live(id === cursor?.bar.id && cell === null ? 0 : -1)}
        aria-pressed=${kind === "chosen"}
        aria-label="Take ${label}, from ${first} to ${last}"
        .style=${`inset: ${shares.map((share) => `${share * 100}%`).join(" ")}`}
        @keydown=${(event: KeyboardEvent) => this.handleKey(event)}
        @click=${() => pick((this.#bar = id))}
      ></button>`;
    });
  }

  /** Past the first or the last in view, the window moves on. */
  #focusBar(bars: HTMLElement[], wanted: number, { first, values }: Scene): void {
    const bar = bars[wanted];
    if (!bar) return this.#window.panTo(first + Math.sign(wanted) * (values.length >> 1));
    for (const other of bars) other.tabIndex = other === bar ? 0 : -1;
    this.#bar = Number(bar.dataset.id);
    this.focus();
  }

  #cursorIn({ first, values, token }: Scene): number {
    return clamp(this.#cursor ?? token ?? first, first, first + values.length - 1);
  }
}
