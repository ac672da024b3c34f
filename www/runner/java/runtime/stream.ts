/** Streams are lazy, and can be used once. */
import { add } from "./arithmetic.js";
import { type JavaArray, arrayOf } from "./arrays.js";
import { box } from "./boxes.js";
import { type Applicable, JavaObject, fail, present, textOf } from "./objects.js";
import { type Order, extreme, sorted } from "./order.js";
import { run } from "./run.js";
import { Entry, HashTable } from "./tables.js";

type Items = Iterable<unknown>;

class Optional extends JavaObject {
  readonly #value: unknown;

  constructor(javaName: string, value: unknown) {
    super(javaName);
    this.#value = value === undefined ? null : present(value);
  }

  isPresent(): boolean {
    return this.#value !== null;
  }

  isEmpty(): boolean {
    return this.#value === null;
  }

  get(): unknown {
    return this.#value ?? fail("NoSuchElementException", "No value present");
  }

  orElse(fallback: unknown): unknown {
    return this.#value ?? fallback;
  }

  override toString(): string {
    const shown = typeof this.#value === "number" ? this.#value : textOf(this.#value);
    return this.javaName + (this.isEmpty() ? ".empty" : `[${shown}]`);
  }
}

/** The items of an `IntStream` are plain numbers. */
export class Stream extends JavaObject {
  #items: Items | undefined;

  constructor(items: Items, javaName = "Stream") {
    super(javaName);
    this.#items = items;
  }

  filter(test: Applicable<boolean>): Stream {
    return this.#then(function* (items) {
      for (const item of items) if (test.apply(item)) yield item;
    });
  }

  map(change: Applicable, javaName = this.javaName): Stream {
    return this.#then(function* (items) {
      for (const item of items) yield change.apply(item);
    }, javaName);
  }

  mapToInt(change: Applicable): Stream {
    return this.map(change, "IntStream");
  }

  mapToObj(change: Applicable): Stream {
    return this.map(change, "Stream");
  }

  boxed(): Stream {
    return this.mapToObj({ apply: (item) => box(item as number, "int") });
  }

  distinct(): Stream {
    const seen = new HashTable();
    const apply = (item: unknown): boolean => {
      const key = typeof item === "number" ? box(item, "int") : item;
      const isNew = !seen.find(key);
      if (isNew) seen.insert(new Entry(key, true), false);
      return isNew;
    };
    return this.filter({ apply });
  }

  sorted(order: Order): Stream {
    return this.#then(function* (items) {
      yield* sorted([...items], order);
    });
  }

  limit(count: bigint): Stream {
    if (count < 0) fail("IllegalArgumentException", String(count));
    return this.#then(function* (items) {
      let left = count;
      for (const item of left ? items : []) {
        yield item;
        if (--left === 0n) return;
      }
    });
  }

  skip(count: bigint): Stream {
    if (count < 0) fail("IllegalArgumentException", String(count));
    let position = 0;
    return this.filter({ apply: () => position++ >= count });
  }

  forEach(action: Applicable): void {
    for (const item of this.#take()) action.apply(item);
  }

  anyMatch(test: Applicable<boolean>): boolean {
    for (const item of this.#take()) if (test.apply(item)) return true;
    return false;
  }

  allMatch(test: Applicable<boolean>): boolean {
    return this.noneMatch({ apply: (item) => !test.apply(item) });
  }

  noneMatch(test: Applicable<boolean>): boolean {
    return !this.anyMatch(test);
  }

  count(): bigint {
    return BigInt([...this.#take()].length);
  }

  sum(): unknown {
    const { line } = run;
    return this.fold(0, { apply: (sum, item) => add(sum as number, item as number, line) });
  }

  findFirst(): Optional {
    const [first] = this.#take();
    return this.#optional(first);
  }

  max(order: Order): Optional {
    return this.#optional(extreme(this.#take(), 1, order));
  }

  min(order: Order): Optional {
    return this.#optional(extreme(this.#take(), -1, order));
  }

  reduce(combine: Applicable): Optional {
    return this.#optional(this.fold(undefined, combine));
  }

  fold(start: unknown, combine: Applicable): unknown {
    let result = start;
    for (const item of this.#take())
      result = result === undefined ? item : combine.apply(result, item);
    return result;
  }

  collect(collector: Applicable): unknown {
    return collector.apply([...this.#take()]);
  }

  toArray(): JavaArray {
    return arrayOf("int[]", [...this.#take()]);
  }

  #take(): Items {
    const items = this.#items ?? fail("IllegalStateException", "the stream has been used already");
    this.#items = undefined;
    return items;
  }

  #then(stage: (items: Items) => Items, javaName = this.javaName): Stream {
    return new Stream(stage(this.#take()), javaName);
  }

  #optional(value: unknown): Optional {
    return new Optional(this.javaName === "IntStream" ? "OptionalInt" : "Optional", value);
  }
}
