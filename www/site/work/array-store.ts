/** Arrays too long for a link or for `localStorage`, kept by name in IndexedDB. */
import { createStore, del, get, keys, promisifyRequest } from "idb-keyval";
import { askToPersist, noteWrite } from "./space.js";
import { textSlot } from "./storage.js";

const store = createStore("jump-game", "arrays");
const loaded = new Map<string, Int32Array>();
/** Those that this page was the first to store. Any other may have a bookmark that needs it. */
const added = new Set<string>();
const unstored = new Set<string>();
let writesUnderWay = 0;
const waiting: (() => void)[] = [];

/** Where IndexedDB is blocked, some browsers throw and others reject. */
async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

/** The same array has the same name, so opening it again and again takes no more room. */
export function nameOf(nums: Int32Array): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < nums.length; index++) {
    low = Math.imul(low ^ (nums[index] ?? 0), 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [nums.length, (low >>> 0).toString(36), (high >>> 0).toString(36)].join("-");
}

/** Resolves to whether the array will survive a reload. */
export async function put(name: string, nums: Int32Array): Promise<boolean> {
  const write = async (arrays: IDBObjectStore): Promise<void> => {
    const earlier = arrays.count(name);
    arrays.put(nums, name);
    // Left to commit by itself, it would be dropped by a reload while the page is busy.
    arrays.transaction.commit();
    await promisifyRequest(arrays.transaction);
    if (earlier.result === 0) added.add(name);
  };
  loaded.set(name, nums);
  askToPersist();
  writesUnderWay++;
  let failure: unknown;
  try {
    await store("readwrite", write);
    unstored.delete(name);
  } catch (error) {
    failure = error;
    unstored.add(name);
  }
  noteWrite(name, failure, () => put(name, nums));
  if (--writesUnderWay === 0) for (const action of waiting.splice(0)) action();
  return !unstored.has(name);
}

/** A reload drops a write that is under way, so whatever keeps an array's name waits for that. */
export function whenStored(action: () => void): void {
  if (writesUnderWay === 0) action();
  else waiting.push(action);
}

/** Format 1 kept one array in a tab, as its name, a line break and its values. */
function fromFormat1(name: string): Int32Array | undefined {
  const [kept, values] = textSlot("sessionStorage", "array").get()?.split("\n") ?? [];
  return kept === name && values ? Int32Array.from(values.split(","), Number) : undefined;
}

/** As `load`, but it doesn't hold on to the array. */
export async function read(name: string): Promise<Int32Array | undefined> {
  const stored =
    loaded.get(name) ??
    fromFormat1(name) ??
    (await attempt(() => get<Int32Array | Uint32Array>(name, store)));
  return stored instanceof Uint32Array ? new Int32Array(stored) : stored;
}

export async function load(name: string): Promise<Int32Array | undefined> {
  const nums = await read(name);
  if (nums) loaded.set(name, nums);
  return nums;
}

/** An array that has been put or loaded since the page opened. */
export function peek(name: string): Int32Array | undefined {
  return loaded.get(name);
}

export async function names(): Promise<string[]> {
  return [...new Set([...((await attempt(() => keys<string>(store))) ?? []), ...unstored])];
}

/** Deletes it at the user's word. What is on the screen stays there. */
export async function remove(name: string): Promise<void> {
  unstored.delete(name);
  noteWrite(name, undefined, () => undefined);
  await attempt(() => del(name, store));
}

/** For an array that was only a moment in someone's typing. */
export function discard(name: string): void {
  if (!added.delete(name)) return;
  loaded.delete(name);
  void remove(name);
}
