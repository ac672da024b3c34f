import type { Fields } from "../fields.js";
import { type Slot, jsonSlot } from "./storage.js";

/** Where a view was left in this tab, on any problem or on one, so that the navigation leads back to it. */
export function lastFieldsOf(view: string, problem?: number): Slot<Fields> {
  return jsonSlot("sessionStorage", problem ? `place:${view}:${problem}` : `place:${view}`);
}

/** A history entry. `isOwn` says that it shows the user's own work, and not a link's. */
export interface Address {
  hash: string;
  isOwn: boolean;
}

/** What the address is about to become, and the hash that it has until then. */
export const unwrittenAddress = jsonSlot<Address & { from: string }>("sessionStorage", "address");
