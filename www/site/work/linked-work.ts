import { type Fields, hashOf } from "../fields.js";
import type { Watchable } from "../reactive.js";
import { enteredIn, withEarned } from "./progress.js";
import { askToPersist } from "./space.js";
import { type Slot, announce } from "./storage.js";
import { Versions } from "./versions.js";

/**
 * A piece of progress, which a link's may cover. The link's is stored only once the reader works
 * on it, and their own is then set aside.
 */
export class LinkedWork<T extends object> implements Watchable {
  readonly own: Slot<T>;
  readonly replaced: Versions<T>;
  #linked: T | undefined;

  constructor(own: Slot<T>) {
    this.own = own;
    this.replaced = new Versions(`replaced-${own.name}`);
  }

  get isLinked(): boolean {
    return !!this.#linked;
  }

  /** Whether the link's work hides something that the reader entered. */
  get coversOwn(): boolean {
    return this.isLinked && this.#wouldLose(this.#linked);
  }

  /** Shows a link's work, unless the reader's own would give the same link. */
  cover(linked: T, fieldsOf: (work: T | undefined) => Fields): void {
    if (hashOf(fieldsOf(linked)) !== hashOf(fieldsOf(this.own.get()))) this.#linked = linked;
  }

  uncover(): void {
    this.#linked = undefined;
    announce(this.own.name);
  }

  get(): T | undefined {
    return this.#linked ? withEarned(this.#linked, this.own.get()) : this.own.get();
  }

  /** Takes what the reader has entered. */
  set(work: T | undefined): void {
    if (this.isLinked) return this.replace(work);
    askToPersist();
    this.own.set(work);
  }

  amend(change: T): void {
    this.set({ ...this.get(), ...change });
  }

  /** Notes where a player is, which doesn't make a link's work the reader's. */
  look(place: T): void {
    if (!this.#linked) return void this.own.set({ ...this.own.get(), ...place });
    this.#linked = { ...this.#linked, ...place };
    announce(this.own.name);
  }

  /** Takes work from elsewhere, and sets the reader's own aside. */
  replace(work: T | undefined): void {
    const own = this.own.get();
    if (own && this.#wouldLose(work)) this.replaced.add(own);
    this.#linked = undefined;
    this.set(withEarned(work, own));
  }

  swapReplaced(): void {
    const [own, { latest }] = [this.own.get(), this.replaced];
    if (!latest) return;
    this.replaced.exchange(latest, enteredIn(own) ? own : undefined);
    this.set(withEarned(latest, own));
  }

  watch(watcher: () => void, signal: AbortSignal): void {
    for (const watched of [this.own, this.replaced]) watched.watch(watcher, signal);
  }

  #wouldLose(work: T | undefined): boolean {
    const own = enteredIn(this.own.get());
    return own !== "" && own !== enteredIn(work);
  }
}
