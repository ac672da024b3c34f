/** Ways to move the window along an array that doesn't fit: the strip, a swipe, a sideways wheel. */
import type { Scene } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit/html.js";
import { live } from "lit/directives/live.js";
import { html } from "../../widgets/index.js";

/** Whatever has a window on an array. */
export interface Pannable {
  readonly frame: { scene: Scene } | null;
  readonly viewport: { readonly pan: number | undefined };
  panTo(first: number | undefined): void;
}

export class Panning {
  #swipe: { x: number; first: number } | undefined;
  #wheeled = 0;
  readonly #target: Pannable;

  constructor(target: Pannable) {
    this.#target = target;
  }

  template({ first, size, values }: Scene): TemplateResult {
    const target = this.#target;
    const follow = (event: Event): void => {
      (event.target as Element).closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
      target.panTo(undefined);
    };
    return html`<input
        class="strip"
        type="range"
        aria-label="Cells in view"
        aria-valuetext="Cells ${first} to ${first + values.length - 1} of ${size}"
        max=${size - values.length}
        .value=${live(String(first))}
        @input=${(event: Event) => target.panTo(Number((event.target as HTMLInputElement).value))}
      />
      ${target.viewport.pan === undefined ? nothing : html`<button class="follow" @click=${follow}>Follow the action</button>`}`;
  }

  /** Listens on the stage, as an `EventListenerObject`. */
  handleEvent(event: PointerEvent | WheelEvent): void {
    const scene = this.#target.frame?.scene;
    if (!scene || scene.values.length === scene.size) return;
    const pitch = (): number =>
      (event.currentTarget as Element).getBoundingClientRect().width / scene.values.length;

    if (event instanceof WheelEvent) {
      if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      event.preventDefault();
      this.#wheeled += event.deltaX / pitch();
      const cells = Math.trunc(this.#wheeled);
      this.#wheeled -= cells;
      if (cells) this.#target.panTo(scene.first + cells);
    } else if (event.type === "pointerdown") {
      const taken =
        event.pointerType === "touch" ? "input, button:not(.slot)" : "input, button, .slot";
      const free = !(event.target as Element).closest(taken);
      this.#swipe = free ? { x: event.clientX, first: scene.first } : undefined;
    } else if (!event.buttons) {
      this.#swipe = undefined;
    } else if (this.#swipe) {
      const first = this.#swipe.first + Math.trunc((this.#swipe.x - event.clientX) / pitch());
      if (first !== scene.first) this.#target.panTo(first);
    }
  }
}
