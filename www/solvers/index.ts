/** Our own solvers, in WebAssembly: starting them, giving them input, and their runs. */
export { parseText, toCells } from "./input.js";
export { record } from "./record.js";
export type { SolverRun } from "./run.js";
export { listingOf, solvers } from "./source.js";
export { inWasm, start } from "./wasm.js";
