/** Makes the wasm module as small as it can be, for the embed's size budget. */
import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";

/** Functions that never return. In wasm they format a message that nobody sees, and then trap. */
const PANICS = /^core\b.*::(panicking::panic\w*|slice_error_fail|slice_index_fail|unwrap_failed)\b/;

// Exactly what rustc emits. With every feature on, Binaryen writes a module that browsers refuse.
const FEATURES = /** @type {const} */ ([
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
]);

/**
 * The module and its glue, with each import's random hash replaced by a count, which compresses.
 * A name keeps its length, so nothing in the module moves.
 * @param {Buffer} wasm
 * @param {string} glue
 */
export function withoutHashes(wasm, glue) {
  const hashes = [...new Set(glue.match(/(?<=__wbg_\w+_)[\da-f]{16}\b/g))];
  const counted = (/** @type {string} */ text) =>
    hashes.reduce((text, hash, index) => text.replaceAll(hash, `${index}`.padStart(16, "0")), text);
  return { wasm: Buffer.from(counted(wasm.toString("latin1")), "latin1"), glue: counted(glue) };
}

/**
 * @param {Uint8Array} wasm a module that still has its function names
 * @returns {Promise<Uint8Array>} the optimised module, gzipped
 */
export function shrink(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(
    FEATURES.map((name) => binaryen.Features[name]).reduce((all, one) => all | one),
  );
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(func).name)) {
      // @ts-expect-error Binaryen's types leave out this part of its API.
      binaryen.Function.setBody(func, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // Large functions, once inlined, are fewer bytes but compress worse.
  binaryen.setOneCallerInlineMaxSize(20);
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return zopfli.gzipAsync(module.emitBinary(), { numiterations: 10 });
}
