/** A binary heap that moves its items as Java's does, so that ties come out in the same order. */
import { Collection } from "./collection.js";
import { PRICES, charge, meter } from "./costs.js";
import { type Cursor, Walk, noSuchElement } from "./iteration.js";
import { type Applicable, areEqual, cast, present } from "./objects.js";
import { type Order, compare } from "./order.js";
import { giveUp, run } from "./run.js";

export class PriorityQueue extends Collection {
  readonly order: Order;
  #items: unknown[] = [];
  #changes = 0;

  constructor(order: Order, items: unknown[] = []) {
    super("PriorityQueue");
    this.order = order;
    this.#rebuild(items.map((item) => present(item)));
  }

  get changes(): number {
    return this.#changes;
  }

  size(): number {
    return this.#items.length;
  }

  snapshot(): unknown[] {
    return [...this.#items];
  }

  add(item: unknown): boolean {
    meter.spend(PRICES.added);
    if (!this.order && this.isEmpty()) cast(item, "Comparable");
    this.#items.push(present(item));
    this.#changes++;
    this.#rise(this.size() - 1, item);
    this.#report();
    return true;
  }

  offer(item: unknown): boolean {
    return this.add(item);
  }

  peek(): unknown {
    return this.#items[0] ?? null;
  }

  poll(): unknown {
    const first = this.peek();
    if (first !== null) this.#removeAt(0);
    return first;
  }

  getFirst(): unknown {
    return this.peek() ?? noSuchElement();
  }

  removeFirst(): unknown {
    return this.poll() ?? noSuchElement();
  }

  override contains(item: unknown): boolean {
    return this.#indexOf(item, "`contains` on a PriorityQueue") >= 0;
  }

  override remove(item: unknown): boolean {
    const index = this.#indexOf(item, "`remove` on a PriorityQueue");
    if (index >= 0) this.#removeAt(index);
    return index >= 0;
  }

  override removeIf(test: Applicable<boolean>, through = "`removeIf`"): boolean {
    const before = this.size();
    this.#rebuild(this.items(through).filter((item) => !test.apply(item)));
    return this.size() < before;
  }

  clear(): void {
    charge(this.size(), "`clear`", PRICES.moved);
    this.#rebuild([]);
  }

  iterator(): Cursor {
    let position = 0;
    return new Walk({
      changes: () => this.#changes,
      hasNext: () => position < this.size(),
      take: () => this.#items[position++],
      dropTaken: () => giveUp("Removing through a PriorityQueue's iterator can't be run here."),
    });
  }

  #indexOf(item: unknown, through: string): number {
    const index = this.#items.findIndex((own) => areEqual(item, own));
    charge(index + 1 || this.size(), through);
    return index;
  }

  #rebuild(items: unknown[]): void {
    this.#items = items;
    this.#changes++;
    for (let index = (items.length >> 1) - 1; index >= 0; index--) this.#sink(index, items[index]);
    this.#report();
  }

  #removeAt(index: number): void {
    const last = this.#items.pop();
    this.#changes++;
    if (index < this.size() && this.#sink(index, last) === index) this.#rise(index, last);
    this.#report();
  }

  /** Halfway through a change, an item is in two places. So it is reported only when it is whole. */
  #report(): void {
    run.hooks?.events.refresh(this);
  }

  #rise(from: number, item: unknown): void {
    let index = from;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (compare(item, this.#items[parent], this.order) >= 0) break;
      this.#items[index] = this.#items[parent];
      index = parent;
    }
    this.#items[index] = item;
  }

  /** Gives the place at which the item comes to rest. */
  #sink(from: number, item: unknown): number {
    const items = this.#items;
    let index = from;
    for (let child = 2 * index + 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && compare(items[child], items[child + 1], this.order) > 0)
        child++;
      if (compare(item, items[child], this.order) <= 0) break;
      this.#items[index] = items[child];
      index = child;
    }
    this.#items[index] = item;
    return index;
  }
}
