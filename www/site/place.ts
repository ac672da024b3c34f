/** Where a player is in its run, and how a link names that. */
import { LANGUAGES, type Language, type Player } from "../player/index.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";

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
  const code = link.choice(name, Object.keys(LANGUAGES) as Language[], "python");
  return {
    ...readStepAndPan(link, prefix),
    code: link.text(name) === undefined ? undefined : code,
  };
}
