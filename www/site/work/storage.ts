/** Browser storage that may be blocked or full, in which case things last until the page closes. */

type Area = "localStorage" | "sessionStorage";

const memory = new Map<string, string>();

export function recall(area: Area, key: string): string | undefined {
  try {
    return memory.get(key) ?? window[area].getItem(`jump-game:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value will survive a reload. */
export function remember(area: Area, key: string, value: string): boolean {
  try {
    window[area].setItem(`jump-game:${key}`, value);
    memory.delete(key);
    return true;
  } catch {
    memory.set(key, value);
    return false;
  }
}
