/** The page's state lives in the address, after the `#`. This writes it, and `link.ts` reads it. */

export type Fields = Record<string, string | number | undefined>;

/** Safari throws after 100 history updates in 30 seconds, so bursts are allowed and then paced. */
const BURST = 25;
const PACE_MILLISECONDS = 450;

let allowance = BURST;
let lastWrite = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The address of the view on screen. After Back, that view lingers for a moment under another. */
let claimed: string | undefined;

/** Commas and semicolons stay as they are, so that the arrays in a link can be read. */
export function hashOf(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [`${name}=${encodeURIComponent(value).replace(/%2C|%3B/g, decodeURIComponent)}`],
  );
  return `#${pairs.join("&")}`;
}

/** Hands the current history entry to a new view. */
export function claimAddress(): void {
  clearTimeout(timer);
  claimed = location.hash;
}

/** Replaces the current history entry, and never adds one. */
export function writeAddress(hash: string): void {
  clearTimeout(timer);
  if (hash === location.hash || claimed !== location.hash) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastWrite) / PACE_MILLISECONDS);
  lastWrite = now;
  if (allowance >= 1) {
    allowance--;
    history.replaceState(history.state, "", hash);
    claimed = location.hash;
  } else {
    timer = setTimeout(() => writeAddress(hash), (1 - allowance) * PACE_MILLISECONDS);
  }
}

const OWN_ARRAY = "own array";

/** Whether this history entry shows the user's array, whatever that has become, and not a link's. */
export function showsOwnArray(): boolean {
  return history.state === OWN_ARRAY;
}

export function unmarkOwnArray(): void {
  if (showsOwnArray() && claimed === location.hash) history.replaceState(null, "");
}

export function markOwnArray(): void {
  if (!showsOwnArray() && claimed === location.hash) history.replaceState(OWN_ARRAY, "");
}
