/** Puts similar functions side by side. Gzip looks back only 32 kB, and a near match costs less. */
import { bodiesIn, functionsOf } from "./module-parts.js";

/** Shorter runs of bytes are hardly worth a reference. */
const RUN = 4;
/** A run counts for half as much once this many bytes have followed it. */
const HALF_LIFE = 1000;

/**
 * Each next body is the one with the largest share of runs that were seen lately.
 * @template {{bytes: string}} T
 * @param {T[]} functions
 */
function inOrderOfSimilarity(functions) {
  /** @type {Map<string, {weight: number}>} */
  const known = new Map();
  const left = new Set(
    functions.map((item) => {
      const texts = Array.from(item.bytes, (_, at) => item.bytes.slice(at, at + RUN));
      const runs = [...new Set(texts)].map((text) => {
        const run = known.get(text) ?? { weight: 0 };
        known.set(text, run);
        return run;
      });
      return { item, runs };
    }),
  );
  const chain = [];
  let written = 0;
  while (left.size > 0) {
    const next = [...left]
      .map((one) => ({
        one,
        score: one.runs.reduce((sum, run) => sum + run.weight, 0) / one.runs.length,
      }))
      .reduce((best, other) => (other.score > best.score ? other : best)).one;
    left.delete(next);
    chain.push(next.item);
    written += next.item.bytes.length;
    // Raising the newest weights ranks as lowering all the others would.
    for (const run of next.runs) run.weight = 2 ** (written / HALF_LIFE);
  }
  return chain;
}

/** @param {import("binaryen").default.Module} module */
export function orderBySimilarity(module) {
  const bodies = bodiesIn(module.emitBinary());
  const functions = functionsOf(module)
    .filter(({ body }) => body)
    .map((info, index) => ({ info, bytes: bodies[index] ?? "" }));
  // Binaryen writes functions in the order in which they were added.
  for (const { info } of inOrderOfSimilarity(functions)) {
    module.removeFunction(info.name);
    module.addFunction(info.name, info.params, info.results, info.vars, info.body);
  }
}
