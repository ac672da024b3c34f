/** Where a player is in its run, and how a link names that. */
import type { Language, Player } from "../player/index.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";
import { readLanguage } from "./problem-links.js";

export interface Place {
  step?: number;
  /** The first cell in view, if the reader has panned. */
  pan?: number;
  /** The language of the listing. */
  code?: Language;
  /** What the reader has drawn in a proof, with commas. */
  path?: string;
}

export function placeOf({ nextShown, element, path }: Player): Place {
  return { path, step: nextShown, pan: element.pan ?? undefined, code: element.code ?? undefined };
}

/** A place as progress keeps it, where the start of the run is the same as no step. */
export function asStored({ step, pan, code, path }: Place): Place {
  return { step: step || undefined, pan, code, path };
}

export function goToPlace(player: Player, { step = 0, pan, code, path }: Place): void {
  player.drawPath?.(path);
  Object.assign(player.element, { step, pan }, code && { code });
}

/** `prefix` tells a view's second player from its first. */
export function fieldsOfPlace({ step, pan, code, path }: Place, prefix = ""): Fields {
  return {
    [`${prefix}path`]: path,
    [`${prefix}step`]: step,
    [`${prefix}pan`]: pan,
    [`${prefix}code`]: code,
  };
}

/** For a player whose language the view chooses. */
export function readStepAndPan(link: Link, prefix = ""): Place {
  return {
    step: link.count(`${prefix}step`, undefined),
    pan: link.count(`${prefix}pan`, undefined),
  };
}

export function readPlace(link: Link, prefix = ""): Place {
  const name = `${prefix}code`;
  const code = link.text(name) === undefined ? undefined : readLanguage(link, name);
  return { ...readStepAndPan(link, prefix), code };
}

export function readPlaceInProof(link: Link): Place {
  return { ...readStepAndPan(link), path: link.counts("path")?.join() };
}
