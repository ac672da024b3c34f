/** Browser storage that may be blocked or full, in which case things last until the page closes. */
import type { Watchable } from "../reactive.js";
import { noteWrite } from "./space.js";

type Area = "localStorage" | "sessionStorage";

/** Its watchers hear of a change by any tab. */
export interface Slot<T> extends Watchable {
  readonly name: string;
  get(): T | undefined;
  /** `undefined` empties it. Says whether the change will survive a reload. */
  set(value: T | undefined): boolean;
}

const PREFIX = "jump-game:";
const ANY = "any";

const changes = new EventTarget();
const memory = {
  localStorage: new Map<string, string | undefined>(),
  sessionStorage: new Map<string, string | undefined>(),
};

/** Tells those who watch this name. */
export function announce(name: string): void {
  for (const type of [name, ANY]) changes.dispatchEvent(new Event(type));
}

const watching = (type: string): Watchable => ({
  watch: (watcher, signal) => changes.addEventListener(type, watcher, { signal }),
});

/** All that tabs share: drafts and progress. */
export const anyWork = watching(ANY);

/** Calls the listener with the name of each slot that another tab changes. */
export function onOtherTab(listener: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

onOtherTab(announce);

/** The names of the slots that tabs share, and that hold something. */
export function sharedNames(): string[] {
  const names = new Set(memory.localStorage.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // It is blocked, so memory has them all.
  }
  return [...names].filter((name) => textSlot("localStorage", name).get() !== undefined).sort();
}

export function textSlot(area: Area, name: string): Slot<string> {
  const [key, unstored] = [PREFIX + name, memory[area]];
  const set = (text: string | undefined): boolean => {
    let failure: unknown;
    try {
      if (text === undefined) window[area].removeItem(key);
      else window[area].setItem(key, text);
      unstored.delete(name);
    } catch (error) {
      failure = error;
      unstored.set(name, text);
    }
    noteWrite(area + key, failure, () => set(text));
    if (area === "localStorage") announce(name);
    return !failure;
  };
  const get = (): string | undefined => {
    if (unstored.has(name)) return unstored.get(name);
    try {
      return window[area].getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  };
  return { name, get, set, ...watching(name) };
}

export function jsonSlot<T>(area: Area, name: string): Slot<T> {
  const slot = textSlot(area, name);
  return {
    ...slot,
    get() {
      try {
        return (JSON.parse(slot.get() ?? "null") as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set: (value) => slot.set(JSON.stringify(value)),
  };
}

/** That of 55 and 45, whose work is stored under names with no number. */
export const FIRST_FORMAT = { id: 45 };

export const scoped = (name: string, { id }: { id: number }): string =>
  id === FIRST_FORMAT.id ? name : `${name}:${id}`;
