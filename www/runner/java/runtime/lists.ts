/** Lists, stacks and deques are all an array with room in front. */
import { type JavaArray, outOfBounds } from "./arrays.js";
import { Collection } from "./collection.js";
import { type Cursor, Walk, noSuchElement, refuseChange } from "./iteration.js";
import { type Applicable, areEqual, combinedHash, fail, hashOf, isA, present } from "./objects.js";
import { type Order, sorted } from "./order.js";
import { run } from "./run.js";

export class List extends Collection {
  #slots: unknown[];
  #head = 0;
  #changes = 0;

  /** It takes `items` for its own. */
  constructor(javaName: string, items: unknown[] = []) {
    super(javaName);
    this.#slots = items;
  }

  get changes(): number {
    return this.#changes;
  }

  size(): number {
    return this.#slots.length - this.#head;
  }

  snapshot(): unknown[] {
    return this.#slots.slice(this.#head);
  }

  get(index: number): unknown {
    run.hooks?.noteRead(this, index);
    return this.#slots[this.#slotOf(index)];
  }

  set(index: number, item: unknown): unknown {
    const slot = this.#slotOf(index);
    const old = this.#slots[slot];
    this.#slots[slot] = item;
    run.hooks?.noteWrite(this, index, item);
    return old;
  }

  insert(index: number, item: unknown): void {
    const size = this.size();
    if (index === size) this.#slots.push(item);
    else if (index !== 0) this.#slots.splice(this.#slotOf(index), 0, item);
    else {
      if (this.#head === 0) this.#refill(this.#slots, size);
      this.#slots[--this.#head] = item;
    }
    this.#changes++;
    if (index === size || index === 0) run.hooks?.notePush(this, index !== size, item);
    else run.hooks?.events.refresh(this);
  }

  removeAt(index: number): unknown {
    const slot = this.#slotOf(index);
    const item = this.#slots[slot];
    if (index > 0) this.#slots.splice(slot, 1);
    else if (++this.#head > 4 * this.size() + 16) this.#refill(this.snapshot());
    this.#changes++;
    if (index === 0 || index === this.size()) run.hooks?.notePop(this, index === 0);
    else run.hooks?.events.refresh(this);
    return item;
  }

  replaceAll(items: unknown[]): void {
    this.#refill(items);
    this.#changes++;
    run.hooks?.events.refresh(this);
  }

  add(item: unknown): boolean {
    this.insert(this.size(), item);
    return true;
  }

  clear(): void {
    this.replaceAll([]);
  }

  indexOf(item: unknown): number {
    for (let index = 0; index < this.size(); index++)
      if (areEqual(item, this.#slots[this.#head + index])) return index;
    return -1;
  }

  lastIndexOf(item: unknown): number {
    return this.snapshot().findLastIndex((own) => areEqual(item, own));
  }

  override contains(item: unknown): boolean {
    return this.indexOf(item) >= 0;
  }

  override removeIf(test: Applicable<boolean>): boolean {
    const kept = this.snapshot().filter((item) => !this.passes(item, test));
    const isShorter = kept.length < this.size();
    if (isShorter) this.replaceAll(kept);
    return isShorter;
  }

  sort(order: Order): void {
    sorted(this.snapshot(), order).forEach((item, index) => this.set(index, item));
    if (this.javaName === "ArrayList" || this.javaName === "Stack") this.#changes++;
  }

  iterator(): Cursor {
    let position = 0;
    return new Walk({
      changes: () => this.#changes,
      hasNext: () =>
        this.javaName === "LinkedList" ? position < this.size() : position !== this.size(),
      take: () => this.get(position++),
      dropTaken: () => this.removeAt(--position),
      isUnsure: this.javaName === "ArrayDeque",
    });
  }

  override equals(other: unknown): boolean {
    if (this.javaName === "ArrayDeque") return this === other;
    if (!(other instanceof List) || !isA(other, "List") || other.size() !== this.size())
      return false;
    const others = other.snapshot();
    return this.snapshot().every((item, index) => areEqual(item, others[index]));
  }

  override hashCode(): number {
    return this.javaName === "ArrayDeque"
      ? super.hashCode()
      : combinedHash(this.snapshot().map(hashOf), 1);
  }

  protected get indexError(): string {
    return "IndexOutOfBoundsException";
  }

  #slotOf(index: number): number {
    if (index < 0 || index >= this.size()) fail(this.indexError, outOfBounds(index, this.size()));
    return this.#head + index;
  }

  #refill(items: unknown[], roomInFront = 0): void {
    [this.#slots, this.#head] = [
      new Array<unknown>(roomInFront).fill(null).concat(items),
      roomInFront,
    ];
  }
}

export class Deque extends List {
  offer(item: unknown): boolean {
    return this.add(item);
  }

  addFirst(item: unknown): boolean {
    this.insert(0, item);
    return true;
  }

  peek(): unknown {
    return this.isEmpty() ? null : this.get(0);
  }

  peekLast(): unknown {
    return this.isEmpty() ? null : this.get(this.size() - 1);
  }

  poll(): unknown {
    return this.isEmpty() ? null : this.removeAt(0);
  }

  pollLast(): unknown {
    return this.isEmpty() ? null : this.removeAt(this.size() - 1);
  }

  getFirst(): unknown {
    return this.isEmpty() ? noSuchElement() : this.peek();
  }

  getLast(): unknown {
    return this.isEmpty() ? noSuchElement() : this.peekLast();
  }

  removeFirst(): unknown {
    return this.isEmpty() ? noSuchElement() : this.poll();
  }

  removeLast(): unknown {
    return this.isEmpty() ? noSuchElement() : this.pollLast();
  }
}

export class ArrayDeque extends Deque {
  override insert(index: number, item: unknown): void {
    super.insert(index, present(item));
  }
}

export class Stack extends List {
  push(item: unknown): unknown {
    this.add(item);
    return item;
  }

  pop(): unknown {
    return this.removeAt(this.#last);
  }

  top(): unknown {
    return this.get(this.#last);
  }

  protected override get indexError(): string {
    return "ArrayIndexOutOfBoundsException";
  }

  get #last(): number {
    return this.isEmpty() ? fail("EmptyStackException") : this.size() - 1;
  }
}

/** A view of an array, whose length is fixed. */
export class ArrayView extends List {
  readonly #array: JavaArray;

  constructor(array: JavaArray) {
    super("List", array);
    this.#array = array;
  }

  override insert = refuseChange;
  override removeAt = refuseChange;
  override replaceAll = refuseChange;

  override set(index: number, item: unknown): unknown {
    const old = super.set(index, item);
    run.hooks?.noteWrite(this.#array, index, item);
    return old;
  }

  protected override get indexError(): string {
    return "ArrayIndexOutOfBoundsException";
  }
}

export class FrozenList extends List {
  constructor(items: unknown[]) {
    super("List", items);
  }

  override insert = refuseChange;
  override removeAt = refuseChange;
  override replaceAll = refuseChange;
  override set = refuseChange;
}
