/** Whether the browser has had room for everything, and asking it to keep what it has. */

export const FULL =
  "This browser's storage is full, so your latest work will be lost when you leave or reload.";

/** Fires `change` when the storage becomes full, or has room again. */
export const storageSpace = new EventTarget();

/** For each thing that had no room, a way to store it again. */
const retries = new Map<string, () => unknown>();
let hasAsked = false;

export function isFull(): boolean {
  return retries.size > 0;
}

/** Hears how a write went. Storage that is blocked, and not full, is never worth another try. */
export function noteWrite(name: string, error: unknown, retry: () => unknown): void {
  const wasFull = isFull();
  if (error instanceof DOMException && error.name === "QuotaExceededError")
    retries.set(name, retry);
  else retries.delete(name);
  if (isFull() !== wasFull) storageSpace.dispatchEvent(new Event("change"));
}

export async function retryWrites(): Promise<void> {
  await Promise.all([...retries.values()].map((retry) => retry()));
}

/** Otherwise a browser that is short of room may clear the site. Firefox asks the user, so it waits for real work. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Only secure pages have `storage`, and a sandboxed one is refused.
  (navigator.storage as StorageManager | undefined)?.persist().catch(() => undefined);
}
