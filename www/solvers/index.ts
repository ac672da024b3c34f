/** Our own solvers, in WebAssembly: starting them, giving them input, and their runs. */
export { numbersOf, parseText, textToParse, toCells } from "./input.js";
export { listingOf } from "./listings.js";
export { type Job, record, recorderOf } from "./record.js";
export { SolverRun } from "./run.js";
export { solvers } from "./source.js";
export { explained, inWasm, start } from "./wasm.js";
