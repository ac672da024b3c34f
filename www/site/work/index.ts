/** The one owner of the user's work. Views keep no copy. `docs/links.md` lists what is stored. */
export { type Entry, type OwnArray, arrayChanges, ownArrayOf } from "./array.js";
export { Draft } from "./draft.js";
export { type SetDraft, placeIn, setDraftIn } from "./places.js";
export * from "./progress.js";
export * as shelf from "./shelf.js";
