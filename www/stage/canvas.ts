/** Keeps an SVG element showing a picture, and glides from one picture to the next. */
import { motionBetween } from "./motion.js";
import type { Picture } from "./picture.js";
import {
  type Attributes,
  KINDS,
  type Paint,
  type Shape,
  attributesOf,
  createSvg,
  tagOf,
} from "./shape.js";

interface Drawn {
  node: SVGElement;
  item: Shape;
  role: string;
  attributes: Attributes;
}

const paint: Paint = (name) => `var(--_${name})`;
const roleOf = ({ key, kind }: Shape): string => kind + key.replace(/\d+/g, "");

export class Canvas {
  readonly element = createSvg("svg");

  readonly #layers = KINDS.map(() => this.element.appendChild(createSvg("g")));
  #drawn = new Map<string, Drawn>();
  #picture: Picture | undefined;
  #frame = 0;

  constructor() {
    this.element.setAttribute("aria-hidden", "true");
    this.element.setAttribute("translate", "no");
  }

  show(picture: Picture, milliseconds: number): void {
    const before = this.#picture;
    this.#picture = picture;
    // Setting this, even to the same value, lays out every text again.
    if (before?.width !== picture.width || before.height !== picture.height) {
      this.element.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    }
    cancelAnimationFrame(this.#frame);

    const shift = picture.scroll - (before?.scroll ?? 0);
    const still =
      milliseconds === 0 ||
      before?.width !== picture.width ||
      Math.abs(shift) > picture.width ||
      matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.element.classList.toggle("gliding", !still);
    if (still) {
      this.#recycle(picture.shapes);
      this.#patch(picture.shapes);
      return;
    }

    const shown = Array.from(this.#drawn.values(), ({ item }) => item);
    const motion = motionBetween(shown, picture.shapes, shift, milliseconds);
    const start = performance.now();
    const tick = (): void => {
      const elapsed = performance.now() - start;
      this.#patch(motion.at(elapsed));
      if (elapsed < motion.milliseconds) this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  /** Ends any motion at once. */
  settle(): void {
    if (this.#picture) this.show(this.#picture, 0);
  }

  /** After a cut to another window, a departed shape's element needs little more than new text. */
  #recycle(shapes: Shape[]): void {
    const staying = new Set(shapes.map(({ key }) => key));
    const spare: Record<string, Drawn[]> = {};
    for (const drawn of this.#drawn.values()) {
      if (!staying.has(drawn.item.key)) (spare[drawn.role] ??= []).push(drawn);
    }
    for (const item of shapes) {
      const drawn = this.#drawn.has(item.key) ? undefined : spare[roleOf(item)]?.shift();
      if (!drawn) continue;
      this.#drawn.delete(drawn.item.key);
      this.#drawn.set(item.key, drawn);
    }
  }

  #patch(shapes: Shape[]): void {
    const unused = this.#drawn;
    this.#drawn = new Map();
    for (const item of shapes) {
      const earlier = unused.get(item.key);
      unused.delete(item.key);
      this.#drawn.set(item.key, earlier?.item === item ? earlier : this.#draw(item, earlier));
    }
    for (const { node } of unused.values()) node.remove();
  }

  #draw(item: Shape, earlier: Drawn | undefined): Drawn {
    const node = earlier?.node ?? createSvg(tagOf(item));
    const attributes = attributesOf(item, paint);
    for (const name in attributes) {
      const value = attributes[name];
      if (value === earlier?.attributes[name]) continue;
      if (value === undefined) node.removeAttribute(name);
      else node.setAttribute(name, String(value));
    }
    if (item.kind === "text" && item.text !== earlier?.item.text) {
      // Changing a text node costs the browser much less than replacing it.
      (node.firstChild ?? node).textContent = item.text ?? "";
    }
    if (!earlier) this.#layers[KINDS.indexOf(item.kind)]?.append(node);
    return { node, item, role: earlier?.role ?? roleOf(item), attributes };
  }
}
