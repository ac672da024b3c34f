/** Starts the WebAssembly instance that the API and every player share. */
import { binary, unpack } from "#generated/binary.js";
import { initSync, isMemoryFull } from "#generated/glue.js";
import { bytesOf } from "../common/index.js";
import type { Unpack } from "./unpack.js";

/** A compiled edition of the crate: its module, packed and as base64, its unpacker, and its glue's start. */
export interface Edition {
  binary: string;
  unpack: Unpack;
  initSync: (given: { module: WebAssembly.Module }) => unknown;
}

const starting = new Map<unknown, Promise<WebAssembly.Module>>();
let started = false;

async function compile({ binary, unpack, initSync }: Edition): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(bytesOf(binary)));
  initSync({ module });
  started = true;
  return module;
}

/** Resolves to the compiled module, which a worker can instantiate again. */
export function start(
  edition: Edition = { binary, unpack, initSync },
): Promise<WebAssembly.Module> {
  const module =
    starting.get(edition.initSync) ??
    compile(edition).catch((cause: unknown) => {
      starting.delete(edition.initSync);
      throw new Error(
        "WebAssembly could not start, and the solvers need it. It may be turned off in this " +
          "browser, or the page's Content-Security-Policy may lack 'wasm-unsafe-eval'.",
        { cause },
      );
    });
  starting.set(edition.initSync, module);
  return module;
}

/** Wasm reports a failed allocation only as a trap. */
export function withMemoryHint(error: unknown): unknown {
  if (!started || !(error instanceof WebAssembly.RuntimeError) || !isMemoryFull()) return error;
  return new Error(
    "WebAssembly is out of memory. Call free() on traces that you no longer need, or remove players.",
    { cause: error },
  );
}

/** Runs a call of the public API, so that each way in which it can fail names its cause. */
export function inWasm<T>(call: () => T): T {
  if (!started) throw new Error("The solvers have not started. Call `await init()` first.");
  try {
    return call();
  } catch (error) {
    throw withMemoryHint(error);
  }
}
