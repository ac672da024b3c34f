/** Small helpers that know nothing of the product. */
export { consume, hasModifier, nextTask } from "./events.js";
export { clamp, grouped, pairsOf, toArray } from "./numbers.js";
export { bytesOf, describe, isCount, isList, messageOf } from "./values.js";
export { IDENTIFIER, wordsOf } from "./words.js";
