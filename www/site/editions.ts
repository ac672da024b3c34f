/**
 * The served page starts with the smallest edition of the wasm that its link needs, and changes to a
 * larger one when that is wanted. The offline file has only the largest.
 */
import { isCore } from "#generated/glue.js";
import { problems } from "../catalogue/index.js";
import { useEdition } from "../generated/page/edition.js";
import { type Edition, start } from "../solvers/index.js";
import { loaded } from "./loading.js";

const ORDER = ["core", "solvers", "full", "site"] as const;
export type EditionName = (typeof ORDER)[number];

let inUse = -1;

function fetchEdition(name: EditionName): Promise<Edition> {
  if (IS_OFFLINE_FILE || name === "site") return import("../generated/page/site.js");
  if (name === "full") return import("../generated/page/full.js");
  return name === "solvers"
    ? import("../generated/page/solvers.js")
    : import("../generated/page/core.js");
}

/** Resolves once `#generated/glue.js` has all of this edition's functions. */
export async function loadEdition(name: EditionName): Promise<void> {
  const rank = ORDER.indexOf(name);
  if (rank <= inUse) return;
  const edition = await loaded(fetchEdition(name));
  await start(edition);
  if (rank > inUse) useEdition(edition);
  inUse = Math.max(inUse, rank);
}

export function editionWith(algorithm: string): EditionName {
  if (isCore(algorithm)) return "core";
  const isRight = problems().some(({ solvers }) => solvers.some(({ id }) => id === algorithm));
  return isRight ? "solvers" : "full";
}

/** Someone who touches the page will soon want more of it, so the rest is fetched then. */
export function loadRestOnFirstUse(): void {
  const load = (): void => void loadEdition("site").catch(() => undefined);
  for (const type of ["pointermove", "pointerdown", "keydown", "focusin"])
    addEventListener(type, load, { once: true, capture: true, passive: true });
}
