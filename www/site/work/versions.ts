import { type Slot, jsonSlot } from "./storage.js";

const same = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

/** Versions of one piece of work that have been set aside, the latest last. Only the user discards one. */
export class Versions<T> {
  readonly #slot: Slot<T[]>;

  constructor(name: string) {
    this.#slot = jsonSlot("localStorage", name);
  }

  get all(): T[] {
    return this.#slot.get() ?? [];
  }

  get latest(): T | undefined {
    return this.all.at(-1);
  }

  has(version: T): boolean {
    return this.all.some((other) => same(other, version));
  }

  /** `earlier` is a version that this one was made from. Says whether it will survive a reload. */
  add(version: T, earlier?: T): boolean {
    return this.#write([...this.#without(version, earlier), version]);
  }

  /** Adds those that it lacks, as older than all that it has. */
  merge(versions: T[]): void {
    const byText = new Map(
      [...versions, ...this.all].map((version) => [JSON.stringify(version), version]),
    );
    if (versions.length > 0) this.#write([...byText.values()]);
  }

  remove(version: T | undefined): void {
    if (version !== undefined && this.has(version)) this.#write(this.#without(version));
  }

  /** Takes one out, and puts another at the far end, so that swapping goes through them all. */
  exchange(taken: T, given: T | undefined): void {
    this.#write([...(given === undefined ? [] : [given]), ...this.#without(taken, given)]);
  }

  clear(): void {
    this.#write([]);
  }

  watch(watcher: () => void, signal: AbortSignal): void {
    this.#slot.watch(watcher, signal);
  }

  #without(...versions: (T | undefined)[]): T[] {
    return this.all.filter((other) => !versions.some((version) => same(other, version)));
  }

  #write(versions: T[]): boolean {
    return this.#slot.set(versions.length > 0 ? versions : undefined);
  }
}
