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
}

export function placeOf({ nextShown, element }: Player): Place {
  return { step: nextShown, pan: element.pan ?? undefined, code: element.code ?? undefined };
}

/** A place as progress keeps it, where the start of the run is the same as no step. */
export function asStored({ step, pan, code }: Place): Place {
  return { step: step || undefined, pan, code };
}

export function goToPlace({ element }: Player, { step = 0, pan, code }: Place): void {
  Object.assign(element, { step, pan }, code && { code });
}

/** `prefix` tells a view's second player from its first. */
export function fieldsOfPlace({ step, pan, code }: Place, prefix = ""): Fields {
  return { [`${prefix}step`]: step, [`${prefix}pan`]: pan, [`${prefix}code`]: code };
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
