import type { Fields } from "../address.js";
import { type Slot, jsonSlot } from "./storage.js";

/** Where a view was left in this tab, so that the navigation leads back to it. */
export function placeIn(view: string): Slot<Fields> {
  return jsonSlot("sessionStorage", `place:${view}`);
}
