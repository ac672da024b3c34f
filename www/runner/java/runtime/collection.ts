/** What every collection can do by way of its iterator. */
import { type JavaArray, arrayOf, blank, store } from "./arrays.js";
import { type Cursor, JavaIterable, itemsOf } from "./iteration.js";
import { type Applicable, areEqual, present, textOf } from "./objects.js";
import { giveUp, run } from "./run.js";
import { Stream } from "./stream.js";

export abstract class Collection extends JavaIterable {
  /** Counts the times that an item has been added or removed. */
  abstract get changes(): number;
  abstract size(): number;
  abstract iterator(): Cursor;
  abstract add(item: unknown): boolean;
  abstract clear(): void;

  /** For the tracer too, so it reports no reads. */
  abstract snapshot(): unknown[];

  isEmpty(): boolean {
    return this.size() === 0;
  }

  contains(item: unknown): boolean {
    return this.snapshot().some((own) => areEqual(item, own));
  }

  containsAll(other: Collection | null): boolean {
    return present(other)
      .snapshot()
      .every((item) => this.contains(item));
  }

  addAll(other: Collection | null): boolean {
    return (
      present(other)
        .snapshot()
        .filter((item) => this.add(item)).length > 0
    );
  }

  remove(item: unknown): boolean {
    for (const cursor = this.iterator(); cursor.hasNext();) {
      if (!areEqual(item, cursor.next())) continue;
      cursor.remove();
      return true;
    }
    return false;
  }

  removeIf(test: Applicable<boolean>): boolean {
    const before = this.size();
    for (const cursor = this.iterator(); cursor.hasNext();)
      if (this.passes(cursor.next(), test)) cursor.remove();
    return this.size() < before;
  }

  removeAll(other: Collection | null): boolean {
    return this.removeIf({ apply: (item) => present(other).contains(item) });
  }

  retainAll(other: Collection | null): boolean {
    return this.removeIf({ apply: (item) => !present(other).contains(item) });
  }

  toArray(room?: JavaArray | null): JavaArray {
    const items = this.snapshot();
    if (room === undefined) return arrayOf("Object[]", items);
    const given = present(room);
    const array = given.length < items.length ? blank(given.javaName, items.length) : given;
    [...items, null]
      .slice(0, array.length)
      .forEach((item, index) => store(array, index, item, run.line));
    run.hooks?.events.refresh(array);
    return array;
  }

  stream(): Stream {
    return new Stream(this.#unchangedItems());
  }

  override forEach(action: Applicable): void {
    for (const item of this.#unchangedItems()) action.apply(item);
  }

  override toString(): string {
    return `[${this.snapshot().map(textOf).join(", ")}]`;
  }

  protected passes(item: unknown, test: Applicable<boolean>): boolean {
    const { changes } = this;
    const result = test.apply(item);
    this.#insistOn(changes);
    return result;
  }

  *#unchangedItems(): Iterable<unknown> {
    const { changes } = this;
    for (const item of itemsOf(this)) {
      yield item;
      this.#insistOn(changes);
    }
  }

  /** Each of Java's collections has its own moment for noticing, and some have none. */
  #insistOn(changes: number): void {
    if (this.changes !== changes)
      giveUp("Changing a collection inside its own forEach, removeIf or stream can't be run here.");
  }
}
