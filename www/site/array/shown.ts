/** The array that a view shows: the user's own, a link's, or the view's example. */
import type { Problem } from "#generated/glue.js";
import { messageOf } from "../../common/index.js";
import type { Description } from "../description.js";
import { type Fields, hashOf } from "../fields.js";
import { Link } from "../link.js";
import type { Watchable } from "../reactive.js";
import { type Entry, type OwnArray, ownArrayOf } from "../work/index.js";
import { refusalOf } from "./field.js";
import {
  type Source,
  prepareArray,
  readParams,
  readSource,
  sameArray,
  wholeOf,
  withArray,
  withParams,
} from "./source.js";

export const REFUSED = "The text in the field was refused, so this shares the last good array.";

/**
 * Puts the user's array in a link that names none, or in an address to which they have come back.
 * Says whether that changed it.
 */
export function applyOwnArray(link: Link, problem: Problem): boolean {
  const [{ fields }, own] = [link, ownArrayOf(problem).current];
  const isBare = Object.keys(fields).every((name) => name === "view" || name === "problem");
  if (!own || !(isBare || link.isOwn) || sameArray(fields, own.array)) return false;
  link.rewrite(withArray(fields, own.array));
  return true;
}

export class ShownArray implements Watchable {
  /** One of the problems that have its format. */
  readonly problem: Problem;
  readonly own: OwnArray;
  entry: Entry;
  /** The last good array. */
  source: Source;
  readonly #example: Source;
  readonly #changes = new EventTarget();

  constructor(link: Link, problem: Problem, example: Source) {
    [this.problem, this.own] = [problem, ownArrayOf(problem)];
    this.source = this.#example = example;
    let refused: Entry["refused"];
    const params = readParams(link, problem);
    try {
      this.source = readSource(link, problem, example, params);
    } catch (error) {
      refused = refusalOf(link.text("nums") ?? "", messageOf(error));
      this.source = withParams(example, params);
    }
    const { fields, notes = [] } = this.source;
    const { current } = this.own;
    const isOwn = current && !refused && sameArray(current.array, fields);
    this.entry = isOwn ? current : { array: fields, notes, refused };
  }

  /** The array's part of a view's description, between the view's other fields. */
  describe(
    before: Fields,
    after: Fields,
  ): Required<Pick<Description, "sent" | "caveats">> & Description {
    const { entry, source, own, problem } = this;
    return {
      fields: { ...before, ...this.#fields, ...after },
      // Until the user has an array, the example stands for it.
      isOwn: entry === own.current || (!own.current && !this.fromLink),
      sent: { ...before, ...source.fields, ...after },
      unlinked: () => wholeOf(problem, source),
      array: source.fields,
      caveats: [entry.refused && REFUSED],
    };
  }

  /** The fields of an array that came in a link, and that the user has not changed. */
  get fromLink(): Fields | undefined {
    const isExample = !this.entry.refused && sameArray(this.entry.array, this.#example.fields);
    return this.entry === this.own.current || isExample ? undefined : this.#fields;
  }

  /** A link's bad text is stored nowhere else, so it stays in the address. */
  get #fields(): Fields {
    const { array, refused } = this.entry;
    const isLinks = refused && this.entry !== this.own.current;
    return isLinks ? { nums: refused.text, ...this.source.params } : array;
  }

  watch(watcher: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("change", watcher, { signal });
  }

  accept(source: Source, notes: string[], gesture?: unknown, offer?: Entry["offer"]): void {
    this.source = source;
    this.#enter({ array: source.fields, notes, offer }, gesture);
  }

  setParams(source: Source, gesture: unknown): void {
    this.source = source;
    this.#enter({ array: source.fields, notes: [], refused: this.entry.refused }, gesture);
  }

  /** Shows an array that the user didn't enter. As with a link's, Undo returns to their own. */
  showUnsaved(source: Source): void {
    [this.source, this.entry] = [source, { array: source.fields, notes: [] }];
    this.#changes.dispatchEvent(new Event("change"));
  }

  refuse(text: string, message: string, gesture?: unknown, offer?: Entry["offer"]): void {
    this.#enter(
      { array: this.entry.array, notes: [], refused: refusalOf(text, message), offer },
      gesture,
    );
  }

  /** Resolves to whether anything changed. */
  async undoOrRedo(direction: "undo" | "redo"): Promise<boolean> {
    const entry = this.own.neighbour(direction, this.entry);
    if (!entry) return false;
    const shown = this.entry;
    this.entry = entry;
    this.own[direction](shown);
    await prepareArray(entry.array);
    if (entry !== this.entry) return false;
    const link = new Link(hashOf(entry.array));
    const source = readSource(link, this.problem, this.#example);
    if (link.warnings.length > 0) throw new Error("This browser no longer has that array.");
    this.source = source;
    this.#changes.dispatchEvent(new Event("change"));
    return true;
  }

  #enter(entry: Entry, gesture: unknown): void {
    const shown = this.entry;
    this.entry = entry;
    this.own.enter(entry, shown, gesture);
    this.#changes.dispatchEvent(new Event("change"));
  }
}
