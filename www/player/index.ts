/** `<jump-game>`: it plays any run, with any listing, and knows no algorithm. */
export { ATTRIBUTES, definePlayer, replaceSource } from "./element.js";
export { LANGUAGES, type Language, type Line, type Listings, sourceOf } from "./listing.js";
export { coloured } from "./panels/listing.js";
export { Player } from "./player.js";
export type { Between, Run, RunSource } from "./run.js";
