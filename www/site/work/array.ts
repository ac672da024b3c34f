/** For each format, the array that the user has entered in this tab, and the ones that it replaced. */
import type { Problem } from "#generated/glue.js";
import { problems } from "../../catalogue/index.js";
import type { Fields } from "../fields.js";
import * as arrayStore from "./array-store.js";
import { type Slot, jsonSlot } from "./storage.js";

const UNDO_DEPTH = 20;

/** One state of the array field. */
export interface Entry {
  /** The last good array, as a link names it. */
  array: Fields;
  notes: string[];
  /** Text given since. If it was too long for a field, `isSummary`. */
  refused?: { text: string; message: string; isSummary: boolean };
  /** The other problem whose example the text was, and its array as a link to that one names it. */
  offer?: { problem: number; array: Fields };
}

interface Timeline {
  past: Entry[];
  current?: Entry;
  future: Entry[];
}

/** It fires `change` after any change to the user's arrays, or to which of them is shown. */
export const arrayChanges = new EventTarget();

const same = (a: Entry | undefined, b: Entry): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * A view may show a link's array, or its own example, while `current` is something else. So each
 * change is told what is `shown`.
 */
export class OwnArray {
  readonly #slot: Slot<Timeline>;
  readonly #timeline: Timeline;
  #gesture: unknown;

  constructor(key: string) {
    this.#slot = jsonSlot("sessionStorage", key);
    this.#timeline = this.#slot.get() ?? { past: [], future: [] };
  }

  get current(): Entry | undefined {
    return this.#timeline.current;
  }

  /** Changes in a row with the same `gesture`, such as one drag, are undone as one. */
  enter(entry: Entry, shown: Entry | undefined, gesture?: unknown): void {
    const timeline = this.#timeline;
    const { current } = timeline;
    const continues = shown === current && gesture !== undefined && gesture === this.#gesture;
    for (const replaced of continues ? [] : [current, shown]) {
      const worthKeeping = replaced && replaced.refused?.text.trim() !== "";
      if (worthKeeping && !same(timeline.past.at(-1), replaced)) timeline.past.push(replaced);
    }
    Object.assign(timeline, { past: timeline.past.slice(-UNDO_DEPTH), current: entry, future: [] });
    this.#save(gesture);
    const kept = shown?.array.kept;
    const isNeeded = [...timeline.past, entry].some(({ array }) => array.kept === kept);
    if (continues && typeof kept === "string" && !isNeeded)
      arrayStore.whenStored(() => arrayStore.discard(kept));
  }

  /** Where undo or redo would lead. From a link's array, undo goes back to the user's own. */
  neighbour(direction: "undo" | "redo", shown: Entry): Entry | undefined {
    const { past, current, future } = this.#timeline;
    if (shown !== current) return direction === "undo" ? current : undefined;
    return (direction === "undo" ? past : future).at(-1);
  }

  undo(shown: Entry): void {
    const timeline = this.#timeline;
    timeline.future.push(shown);
    if (shown === timeline.current) timeline.current = timeline.past.pop();
    this.#save();
  }

  redo(shown: Entry): void {
    const timeline = this.#timeline;
    timeline.past.push(shown);
    timeline.current = timeline.future.pop();
    this.#save();
  }

  #save(gesture?: unknown): void {
    this.#gesture = gesture;
    arrayStore.whenStored(() => this.#slot.set(this.#timeline));
    arrayChanges.dispatchEvent(new Event("change"));
  }
}

const ownArrays = new Map<string, OwnArray>();

export function ownArrayOf(problem: Problem): OwnArray {
  const { id } = problem.format;
  // The key of the first format has no number.
  const key = id === problems()[0]?.format.id ? "entries" : `entries:${id}`;
  const own = ownArrays.get(key) ?? new OwnArray(key);
  ownArrays.set(key, own);
  return own;
}
