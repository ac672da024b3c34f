/** Sets, and the keys, values and entries of a map. */
import { Collection } from "./collection.js";
import { type Cursor, Walk, noSuchElement, refuseChange } from "./iteration.js";
import { hashOf, isA } from "./objects.js";
import { run } from "./run.js";
import type { Neighbour, SortedTable } from "./sorted-table.js";
import { Entry, type Table } from "./tables.js";

/** A table, with the map or set under whose name its changes are traced. */
export class Store<T extends Table = Table> {
  readonly table: T;
  owner: object = this;
  changes = 0;
  isFrozen = false;

  constructor(table: T) {
    this.table = table;
  }

  change(): void {
    if (this.isFrozen) refuseChange();
    this.changes++;
  }

  insert(entry: Entry, isComputed = false): void {
    this.change();
    this.table.insert(entry, isComputed);
    run.hooks?.noteWrite(this.owner, entry.key, entry.value);
  }

  delete(entry: Entry | undefined): Entry | undefined {
    if (!entry) return undefined;
    this.change();
    this.table.delete(entry);
    run.hooks?.noteRemoval(this.owner, entry.key);
    return entry;
  }

  clear(): void {
    this.change();
    this.table.clear();
    run.hooks?.events.refresh(this.owner);
  }
}

/** One part of each entry. */
export class View<T extends Table = Table> extends Collection {
  readonly store: Store<T>;
  readonly #partOf: (entry: Entry) => unknown;

  constructor(javaName: string, store: Store<T>, partOf: (entry: Entry) => unknown) {
    super(javaName);
    [this.store, this.#partOf] = [store, partOf];
  }

  get changes(): number {
    return this.store.changes;
  }

  size(): number {
    return this.store.table.size;
  }

  snapshot(): unknown[] {
    this.store.table.checkOrder?.();
    return Array.from(this.store.table.entries(), this.#partOf);
  }

  add: (item: unknown) => boolean = refuseChange;

  clear(): void {
    this.store.clear();
  }

  iterator(): Cursor {
    const { store } = this;
    store.table.checkOrder?.();
    const entries = store.table.entries()[Symbol.iterator]();
    const advance = (): Entry | undefined => entries.next().value as Entry | undefined;
    let [taken, next] = [undefined as Entry | undefined, advance()];
    const take = (): unknown => {
      [taken, next] = [next, advance()];
      return this.#partOf(taken as Entry);
    };
    return new Walk({
      changes: () => store.changes,
      hasNext: () => !!next,
      take,
      dropTaken: () => store.delete(taken),
    });
  }

  override equals(other: unknown): boolean {
    if (!isA(this, "Set")) return this === other;
    return (
      other instanceof View &&
      isA(other, "Set") &&
      other.size() === this.size() &&
      this.containsAll(other)
    );
  }

  override hashCode(): number {
    if (!isA(this, "Set")) return super.hashCode();
    return this.snapshot().reduce((sum: number, item) => (sum + hashOf(item)) | 0, 0);
  }
}

export class Keys<T extends Table = Table> extends View<T> {
  constructor(javaName: string, store: Store<T>) {
    super(javaName, store, ({ key }) => key);
  }

  override contains(item: unknown): boolean {
    return !!this.store.table.find(item);
  }

  override remove(item: unknown): boolean {
    return !!this.store.delete(this.store.table.find(item));
  }
}

export class JavaSet<T extends Table = Table> extends Keys<T> {
  constructor(javaName: string, table: T) {
    super(javaName, new Store(table));
    this.store.owner = this;
  }

  override add = (item: unknown): boolean => {
    if (this.store.isFrozen) refuseChange();
    if (this.contains(item)) return false;
    this.store.insert(new Entry(item, true));
    return true;
  };
}

export class TreeSet extends JavaSet<SortedTable> {
  first = (): unknown => (this.store.table.end("left") ?? noSuchElement()).key;
  last = (): unknown => (this.store.table.end("right") ?? noSuchElement()).key;
  pollFirst = (): unknown => this.store.delete(this.store.table.end("left"))?.key ?? null;
  pollLast = (): unknown => this.store.delete(this.store.table.end("right"))?.key ?? null;
  lower = this.#finder("lower");
  floor = this.#finder("floor");
  ceiling = this.#finder("ceiling");
  higher = this.#finder("higher");

  #finder(which: Neighbour): (item: unknown) => unknown {
    return (item) => this.store.table.near(which, item)?.key ?? null;
  }
}
