import type { Items } from "#generated/glue.js";
import type { Tracing } from "../stepping/plan.js";

/** What the page makes of a solution, and the worker loads. */
export interface Build {
  wasm: Uint8Array<ArrayBuffer>;
  items: Items;
  /** Whether the code has a `catch`, which can't work here. */
  catches: boolean;
  tracing?: Tracing;
}
