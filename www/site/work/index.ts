/** The one owner of the user's work. Views keep no copy. `docs/links.md` lists what is stored. */
import type * as Backup from "./backup.js";
import type { StoredItem } from "./inventory.js";

export { type Entry, type OwnArray, arrayChanges, ownArrayOf } from "./array.js";
export { Draft } from "./draft.js";
export { LinkedWork } from "./linked-work.js";
export { migrateStorage } from "./migration.js";
export {
  type MistakeProgress,
  type PartProgress,
  type ReadingPosition,
  progress,
} from "./progress.js";
export { FULL, isFull, retryWrites, storageSpace } from "./space.js";
export { type Slot, anyWork } from "./storage.js";
export { type Address, lastFieldsOf, unwrittenAddress } from "./view-state.js";
export { TypedSets } from "./typed-sets.js";
export * as arrayStore from "./array-store.js";
export type { StoredItem } from "./inventory.js";

// These are loaded when first used.
export const backup = (): Promise<typeof Backup> => import("./backup.js");
export const inventory = async (): Promise<StoredItem[]> =>
  (await import("./inventory.js")).inventory();
