/** Keeps a copy of each of the program's containers, and reports where the real one has moved on. */
import type { Look } from "../../tracing/events.js";
import type { Hooks } from "../../tracing/hooks.js";
import type { Change } from "./plan.js";
import type { Container, Live } from "./values.js";

export type Held = Exclude<Live, Container> | Mirror;

/** A set's members have the value true. */
export interface Mirror {
  kind: "list" | "set" | "map";
  items: Held[] | Map<Held, Held>;
}

export const look: Look = (value) => {
  if (typeof value !== "object") return value as string | undefined;
  const { kind, items } = value as Mirror;
  return { kind, items: Array.isArray(items) ? items : [...items].flat() };
};

const sizeOf = ({ items }: Mirror): number => (Array.isArray(items) ? items.length : items.size);
const itemOf = ({ items }: Mirror, key: number): Held =>
  Array.isArray(items) ? items[key] : items.get(key);

function isSame(before: Mirror["items"], after: Mirror["items"]): boolean {
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length && before.every((item, at) => Object.is(item, after[at]));
  const [old, now] = [before, after] as [Map<Held, Held>, Map<Held, Held>];
  return (
    old.size === now.size &&
    [...old].every(([key, item]) => now.has(key) && Object.is(now.get(key), item))
  );
}

export class Mirrors {
  readonly #mirrors = new Map<number, Mirror>();
  readonly #hooks: Hooks;

  constructor(hooks: Hooks) {
    this.#hooks = hooks;
  }

  /** With `isNew`, whatever was at its address before has gone. */
  hold(live: Live, isNew = false): Held {
    if (typeof live !== "object") return live;
    let mirror = isNew ? undefined : this.#mirrors.get(live.identity);
    if (!mirror) {
      const kind = live.kind === "set" || live.kind === "map" ? live.kind : "list";
      mirror = { kind, items: this.#itemsOf(live, true) };
      this.#mirrors.set(live.identity, mirror);
    }
    return mirror;
  }

  /** Shows a container as another, if it holds the same. */
  alias(live: Live, other: Mirror): boolean {
    const isCopy =
      typeof live === "object" &&
      live.kind === "list" &&
      live.length === sizeOf(other) &&
      isSame(other.items, live.items() as Held[]);
    if (isCopy) this.#mirrors.set(live.identity, other);
    return isCopy;
  }

  /** It is read whole only where `change` and its length don't say what has happened. */
  reconcile(live: Container, change: Change | undefined): void {
    const mirror = this.hold(live) as Mirror;
    const [{ items }, growth] = [mirror, live.length - sizeOf(mirror)];
    if (growth === 0 && !change) return;
    const isAtEnd = Array.isArray(items) && live.kind !== "heap" && change && change !== "any";
    if (!isAtEnd || Math.abs(growth) !== 1) return this.#refresh(live, mirror);

    const isFront = change === "front" || (change === "end" && growth < 0 && live.kind === "queue");
    if (growth < 0) {
      items.splice(isFront ? 0 : -1, 1);
      return this.#hooks.notePop(mirror, isFront);
    }
    const item = this.hold(live.item(isFront ? 0 : items.length), true);
    items.splice(isFront ? 0 : items.length, 0, item);
    this.#hooks.notePush(mirror, isFront, item);
  }

  /** `isWrite` reports it even if it is as it was. `change` is for an item that is a container. */
  reconcileItem(live: Container, key: number, isWrite: boolean, change?: Change): void {
    const [mirror, item] = [this.hold(live) as Mirror, live.item(key)];
    if (typeof item === "object") this.reconcile(item, isWrite ? "any" : change);
    const [{ items }, held, before] = [mirror, this.hold(item), itemOf(mirror, key)];
    if (held === undefined) {
      if (!Array.isArray(items) && items.delete(key)) this.#hooks.noteRemoval(mirror, key);
    } else if (!Object.is(held, before) || (isWrite && typeof item !== "object")) {
      if (!Array.isArray(items)) items.set(key, held);
      else if (key < items.length) items[key] = held;
      else return;
      this.#hooks.noteWrite(mirror, key, held);
    }
  }

  #refresh(live: Container, mirror: Mirror): void {
    const items = this.#itemsOf(live, false);
    if (isSame(mirror.items, items)) return;
    mirror.items = items;
    this.#hooks.events.refresh(mirror);
  }

  #itemsOf(live: Container, isNew: boolean): Mirror["items"] {
    const items = live.items().map((item) => {
      if (typeof item === "object" && !isNew) this.reconcile(item, "any");
      // An item that is not shown still has its place.
      return this.hold(item, isNew) ?? "…";
    });
    if (live.kind === "set") return new Map(items.map((key) => [key, true]));
    if (live.kind !== "map") return items;
    return new Map(
      Array.from({ length: items.length / 2 }, (_, at) => [items[2 * at], items[2 * at + 1]]),
    );
  }
}
