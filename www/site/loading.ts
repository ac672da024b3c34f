/** Parts of the page that are fetched when they are first wanted. */

/** It fires `change` when a part could not be fetched. */
export const loadFailures = new EventTarget();

const FAILED = "A part of this page could not be fetched. Check the connection, and reload.";
let hasFailed = false;

/** What to tell the user, once a part has failed to come. A browser won't ask for it again. */
export const loadFailure = (): string | undefined => (hasFailed ? FAILED : undefined);

let awaited = 0;

/** Shows that a click was heard while its part is on the way. */
export async function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  const count = (change: number): unknown =>
    document.body.classList.toggle("fetching", (awaited += change) > 0);
  count(1);
  return work.finally(() => count(-1));
}

export async function loaded<Part>(fetching: Promise<Part>): Promise<Part> {
  try {
    return await fetching;
  } catch (cause) {
    hasFailed = true;
    loadFailures.dispatchEvent(new Event("change"));
    throw new Error(FAILED, { cause });
  }
}

/** For `catch`, where the page's own notice of a failed fetch is enough. */
export function unlessReported(error: unknown): void {
  if (!hasFailed) throw error;
}
