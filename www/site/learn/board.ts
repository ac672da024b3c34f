/** A scene drawn as the player draws it, with cells that can be picked. */
import type { Scene } from "#generated/glue.js";
import { type PropertyValues, type TemplateResult, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { clamp, consume, hasModifier } from "../../common/index.js";
import {
  Canvas,
  alignOverlay,
  extentOf,
  layoutFor,
  measureWidth,
  pictureOf,
} from "../../stage/index.js";
import { Part } from "../view.js";

/** Every exercise fits this width whole. A narrower board is scaled down. */
const NARROWEST = 280;

export class Board extends Part {
  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) pick: ((cell: number) => void) | undefined;

  @state() private cursor = 0;
  readonly #canvas = new Canvas();
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#paint()));
  #painted: { scene: Scene; width: number } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  /** The cursor follows the player, so that after a reload the arrows start from there. */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("scene") && !this.matches(":focus-within"))
      this.cursor = this.scene.token ?? this.cursor;
  }

  protected override updated(): void {
    this.#paint();
  }

  #paint(): void {
    const { scene } = this;
    const width = Math.max(measureWidth(this), NARROWEST);
    if (this.#painted?.scene === scene && this.#painted.width === width) return;
    const layout = layoutFor(width, extentOf(scene.values, scene.rows.length));
    alignOverlay(this, layout);
    this.#canvas.show(pictureOf(layout, scene), 380);
    this.#painted = { scene, width };
  }

  /** Moves the focus among the cells, even from outside them. */
  handleKey(event: KeyboardEvent): void {
    const cursor = this.cursor;
    const targets = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      Home: 0,
      End: this.scene.size - 1,
    };
    if (!(event.key in targets) || hasModifier(event)) return;
    consume(event);
    const target = clamp(targets[event.key as keyof typeof targets], 0, this.scene.size - 1);
    this.querySelectorAll("button")[target]?.focus();
  }

  protected override render(): TemplateResult {
    const { scene, pick } = this;
    const cursor = Math.min(this.cursor, scene.size - 1);
    const cell = (value: number, index: number): TemplateResult =>
      html`<button
        class="slot"
        tabindex=${index === cursor ? 0 : -1}
        aria-label="Index ${index}, value ${value}${scene.rows.map(({ name, values }) => (values[index] ? `, ${name} ${values[index]}` : "")).join("")}"
        @focus=${() => (this.cursor = index)}
        @click=${() => pick?.(index)}
      ></button>`;
    return html`<div class="stage" role="group" aria-label="Array: ${scene.values.join(", ")}">
      ${this.#canvas.element}
      ${pick ? html`<div class="cells" @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>${scene.values.map(cell)}</div>` : nothing}
    </div>`;
  }
}

customElements.define("site-board", Board);

export function board(scene: Scene, pick?: (cell: number) => void): TemplateResult {
  return html`<site-board .scene=${scene} .pick=${pick}></site-board>`;
}

/** What is said under a board. `success` is undefined while nothing has been judged. */
export function feedback(content: unknown, success?: boolean): TemplateResult {
  const [tone, sign] =
    success === undefined ? ["", ""] : success ? ["right", "✓ "] : ["wrong", "✕ "];
  return html`<p class="feedback ${tone}" role="status">
    <span><b>${sign}</b>${content}</span>
  </p>`;
}
