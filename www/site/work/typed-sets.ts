import type { Format } from "#generated/glue.js";
import { type Slot, jsonSlot, scoped } from "./storage.js";

const MOST_EARLIER = 20;

/** What was typed in a view's field for several arrays, and the arrays that its address then had. */
export interface TypedSet {
  text: string;
  linked?: string;
}

/** The sets that were typed in one view of this tab. Typing over a link's set loses none of them. */
export class TypedSets {
  readonly #slot: Slot<TypedSet & { earlier?: TypedSet[] }>;

  constructor(view: string, format: Format) {
    this.#slot = jsonSlot("sessionStorage", scoped(`arrays:${view}`, format));
  }

  /** The latest comes first. */
  get all(): TypedSet[] {
    const { earlier = [], text = "", linked } = this.#slot.get() ?? {};
    return [{ text, linked }, ...earlier].filter(({ text }) => text.trim());
  }

  /** `replaced` is the text that was typed over. */
  add(set: TypedSet, replaced?: string): void {
    this.#write([set, ...this.all.filter(({ text }) => text !== set.text && text !== replaced)]);
  }

  remove(set: TypedSet): void {
    this.#write(this.all.filter(({ text }) => text !== set.text));
  }

  #write([latest, ...earlier]: TypedSet[]): void {
    this.#slot.set(latest && { ...latest, earlier: earlier.slice(0, MOST_EARLIER) });
  }
}
