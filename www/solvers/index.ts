/** Our own solvers, in WebAssembly: starting them, giving them input, and their runs. */
export { parseText, sizeRefusal, toCells } from "./input.js";
export { listingOf } from "./listings.js";
export { record } from "./record.js";
export type { SolverRun } from "./run.js";
export { solvers } from "./source.js";
export { explained, inWasm, start } from "./wasm.js";
