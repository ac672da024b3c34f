/** The custom element around a figure. It shows only what is promised for good. */
import { adoptEarlyProperties } from "../player/index.js";
import { blurWithin, focusWithin } from "../widgets/index.js";
import type { Figure } from "./figure.js";

export interface FigureKind {
  new (): Figure;
  readonly tag: string;
  /** Each has a property of the same name. */
  readonly attributes: string[];
}

export function defineFigure(Kind: FigureKind): void {
  if (customElements.get(Kind.tag)) return;

  class FigureElement extends HTMLElement {
    static observedAttributes = Kind.attributes;

    static {
      for (const name of Kind.attributes) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: FigureElement) {
            return this.#figure.get(name);
          },
          set(this: FigureElement, value: unknown) {
            this.#figure.set(name, value);
          },
        });
      }
    }

    readonly #figure: Figure;

    constructor(figure = new Kind()) {
      super();
      this.#figure = figure;
      figure.attach(this);
    }

    get ready(): Promise<void> {
      return this.#figure.ready;
    }

    override focus(options?: FocusOptions): void {
      focusWithin(this, "[tabindex='0']", options);
    }

    override blur(): void {
      blurWithin(this);
      super.blur();
    }

    attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
      if (!Object.hasOwn(this, name)) this.#figure.set(name, value);
    }

    connectedCallback(): void {
      adoptEarlyProperties(this, Kind.attributes);
      this.#figure.connect();
    }

    disconnectedCallback(): void {
      this.#figure.disconnect();
    }
  }

  customElements.define(Kind.tag, FigureElement);
}
