/** Maps, over any table. */
import { changedMeanwhile, itemsOf, noSuchElement, refuseChange } from "./iteration.js";
import { type Applicable, JavaObject, present } from "./objects.js";
import { run } from "./run.js";
import { Keys, Store, View } from "./sets.js";
import type { Neighbour, SortedTable } from "./sorted-table.js";
import { Entry, type Table } from "./tables.js";

class LiveEntry extends Entry {
  readonly #store: Store;

  constructor(key: unknown, value: unknown, store: Store) {
    super(key, value);
    this.#store = store;
  }

  setValue(value: unknown): unknown {
    if (this.#store.isFrozen) refuseChange();
    const old = this.value;
    this.value = value;
    run.hooks?.noteWrite(this.#store.owner, this.key, value);
    return old;
  }
}

export class FrozenEntry extends Entry {
  setValue = refuseChange;
}

export class JavaMap<T extends Table = Table> extends JavaObject {
  readonly store: Store<T>;

  constructor(javaName: string, table: T) {
    super(javaName);
    this.store = new Store(table);
    this.store.owner = this;
  }

  size(): number {
    return this.store.table.size;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  containsKey(key: unknown): boolean {
    return !!this.#find(key);
  }

  containsValue(value: unknown): boolean {
    return this.values().contains(value);
  }

  get(key: unknown): unknown {
    return this.getOrDefault(key, null);
  }

  getOrDefault(key: unknown, fallback: unknown): unknown {
    const entry = this.#find(key);
    if (entry) run.hooks?.noteRead(this, key);
    return entry ? entry.value : fallback;
  }

  put(key: unknown, value: unknown): unknown {
    const entry = this.#find(key);
    if (entry) return entry.setValue(value);
    this.store.insert(new LiveEntry(key, value, this.store));
    return null;
  }

  putIfAbsent(key: unknown, value: unknown): unknown {
    return this.get(key) ?? this.put(key, value);
  }

  putAll(other: JavaMap | null): void {
    this.store.table.prepare?.(present(other).size());
    present(other).forEach({ apply: (key, value) => this.put(key, value) });
  }

  replace(key: unknown, value: unknown): unknown {
    return this.#find(key)?.setValue(value) ?? null;
  }

  remove(key: unknown): unknown {
    return this.store.delete(this.#find(key))?.value ?? null;
  }

  computeIfAbsent(key: unknown, make: Applicable): unknown {
    this.store.table.prepare?.();
    return this.get(key) ?? this.#update(key, () => make.apply(key), true);
  }

  computeIfPresent(key: unknown, change: Applicable): unknown {
    return this.get(key) === null ? null : this.#update(key, (old) => change.apply(key, old));
  }

  compute(key: unknown, change: Applicable): unknown {
    this.store.table.prepare?.();
    return this.#update(key, (old) => change.apply(key, old));
  }

  merge(key: unknown, value: unknown, combine: Applicable): unknown {
    present(value);
    this.store.table.prepare?.();
    return this.#update(key, (old) => (old === null ? value : combine.apply(old, value)));
  }

  clear(): void {
    this.store.clear();
  }

  forEach(action: Applicable): void {
    const { changes } = this.store;
    for (const { key, value } of itemsOf(this.entrySet()) as Iterable<Entry>)
      action.apply(key, value);
    if (this.store.changes !== changes) changedMeanwhile();
  }

  keySet(): View {
    return new Keys("Set", this.store);
  }

  values(): View {
    return new View("Collection", this.store, ({ value }) => value);
  }

  entrySet(): View {
    return new View("Set", this.store, (entry) => entry);
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaMap) || other.size() !== this.size()) return false;
    return [...this.store.table.entries()].every((entry) => entry.equals(other.#find(entry.key)));
  }

  override hashCode(): number {
    return this.entrySet().hashCode();
  }

  override toString(): string {
    return `{${this.entrySet().toString().slice(1, -1)}}`;
  }

  #find(key: unknown): LiveEntry | undefined {
    return this.store.table.find(key) as LiveEntry | undefined;
  }

  /** A result of null removes the key, unless it `keepsNull`. */
  #update(key: unknown, compute: (old: unknown) => unknown, keepsNull = false): unknown {
    const [entry, { changes }] = [this.#find(key), this.store];
    const value = compute(entry?.value ?? null);
    // A recursion that is memoised with computeIfAbsent ends here, in Java too.
    if (this.store.changes !== changes)
      changedMeanwhile("a map was changed while it was computing a value");
    if (value === null) this.store.delete(keepsNull ? undefined : entry);
    else if (entry) entry.setValue(value);
    else this.store.insert(new LiveEntry(key, value, this.store), true);
    return value;
  }
}

const frozen = (entry: Entry | undefined): Entry | null =>
  entry ? new FrozenEntry(entry.key, entry.value) : null;

export class TreeMap extends JavaMap<SortedTable> {
  firstKey = (): unknown => (this.firstEntry() ?? noSuchElement()).key;
  lastKey = (): unknown => (this.lastEntry() ?? noSuchElement()).key;
  firstEntry = (): Entry | null => frozen(this.store.table.end("left"));
  lastEntry = (): Entry | null => frozen(this.store.table.end("right"));
  pollFirstEntry = (): Entry | null => frozen(this.store.delete(this.store.table.end("left")));
  pollLastEntry = (): Entry | null => frozen(this.store.delete(this.store.table.end("right")));
  lowerEntry = this.#finder("lower");
  floorEntry = this.#finder("floor");
  ceilingEntry = this.#finder("ceiling");
  higherEntry = this.#finder("higher");
  lowerKey = (key: unknown): unknown => this.lowerEntry(key)?.key ?? null;
  floorKey = (key: unknown): unknown => this.floorEntry(key)?.key ?? null;
  ceilingKey = (key: unknown): unknown => this.ceilingEntry(key)?.key ?? null;
  higherKey = (key: unknown): unknown => this.higherEntry(key)?.key ?? null;

  #finder(which: Neighbour): (key: unknown) => Entry | null {
    return (key) => frozen(this.store.table.near(which, key));
  }
}
