/** Browser storage that may be blocked or full, in which case things last until the page closes. */

type Area = "localStorage" | "sessionStorage";

export interface Slot<T> {
  get(): T | undefined;
  /** `undefined` empties it. Says whether the change will survive a reload. */
  set(value: T | undefined): boolean;
  /** Calls the watcher whenever this page sets it, until the signal is aborted. */
  watch(watcher: () => void, signal: AbortSignal): void;
}

const changes = new EventTarget();
const memory = new Map<string, string | undefined>();

export function textSlot(area: Area, name: string): Slot<string> {
  const key = `jump-game:${name}`;
  return {
    get() {
      if (memory.has(area + key)) return memory.get(area + key);
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(text) {
      try {
        if (text === undefined) window[area].removeItem(key);
        else window[area].setItem(key, text);
        memory.delete(area + key);
        return true;
      } catch {
        memory.set(area + key, text);
        return false;
      } finally {
        changes.dispatchEvent(new Event(area + key));
      }
    },
    watch: (watcher, signal) => changes.addEventListener(area + key, watcher, { signal }),
  };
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
