import type { Argument, Problem } from "#generated/glue.js";
import { namedAs } from "../catalogue/index.js";
import { sameArray } from "./array/source.js";
import { type Fields, hashOf } from "./fields.js";
import { lastFieldsOf } from "./work/index.js";

/** Leads to an argument on this array, or on its own example. A path that was drawn there is kept. */
export function hashOfProof(
  { number: problem }: Problem,
  argument: Argument,
  array?: Fields,
): string {
  const last = lastFieldsOf("proof", problem).get() ?? {};
  const isThere =
    (last.claim ?? last.algorithm) === argument.id && (!array || sameArray(last, array));
  const start = { view: "proof", problem, ...namedAs(argument), ...(array ?? { step: 0 }) };
  return hashOf(isThere ? last : start);
}
