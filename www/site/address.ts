/** The page's state lives in the address, after the `#`. This writes it, and `link.ts` reads it. */
import { type Address, unwrittenAddress } from "./work/index.js";

/** Safari throws after 100 history updates in 30 seconds, so bursts are allowed and then paced. */
const BURST = 25;
const PACE_MILLISECONDS = 450;

/** The state of a history entry that a view has shown. A link that was just followed has none. */
const [OWN, LINKED] = ["own array", "link"];

let allowance = BURST;
let lastWrite = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The hash of the view on screen. After Back, that view lingers for a moment under another. */
let claimed: string | undefined;

/** The current history entry, with any change that was still waiting when it was left or reloaded. */
export function readAddress(): Address {
  const unwritten = unwrittenAddress.get();
  return history.state && unwritten?.from === location.hash
    ? unwritten
    : { hash: location.hash, isOwn: history.state === OWN };
}

/** Hands the current history entry to a new view. */
export function claimAddress(): void {
  claimed = location.hash;
  if (history.state) writeAddress(readAddress());
  else clearTimeout(timer);
}

/** Replaces the current history entry, and never adds one. */
export function writeAddress(address: Address): void {
  clearTimeout(timer);
  if (claimed !== location.hash) return;
  const [{ hash }, state] = [address, address.isOwn ? OWN : LINKED];
  const from = location.hash;
  if (unwrittenAddress.get()?.from === from) unwrittenAddress.set(undefined);
  if (hash === from && state === history.state) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastWrite) / PACE_MILLISECONDS);
  lastWrite = now;
  if (allowance >= 1 || !history.state) {
    allowance--;
    history.replaceState(state, "", hash || undefined);
    claimed = location.hash;
  } else {
    unwrittenAddress.set({ ...address, from });
    timer = setTimeout(() => writeAddress(address), (1 - allowance) * PACE_MILLISECONDS);
  }
}

/** Adds a history entry, so that Back returns to a link that the view is about to leave. */
export function keepAddress(): void {
  allowance = Math.max(allowance, 2);
  writeAddress(readAddress());
  history.pushState(history.state, "");
}
