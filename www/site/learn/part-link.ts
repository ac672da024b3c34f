/** The work in one part of the lesson, as a link holds it. */
import type { Problem } from "#generated/glue.js";
import { type Source, readSource, sameArray } from "../array/source.js";
import { type Fields, hasAny } from "../fields.js";
import type { Link } from "../link.js";
import { asStored, fieldsOfPlace, readPlace, readPlaceInProof } from "../place.js";
import type { LinkedWork, PartProgress } from "../work/index.js";

export function figureFields({ array, algorithm, ...work }: PartProgress): Fields {
  return { ...array, algorithm, ...fieldsOfPlace(asStored(work)) };
}

export function answerFields({ picked, explained }: PartProgress): Fields {
  return { pick: picked, explained: explained && picked === undefined ? "on" : undefined };
}

type Figure = [problem: Problem, example: Source, rules: string[] | undefined];

function readProof(link: Link, rules: string[]): PartProgress {
  const chosen = rules.length > 1 ? link.choice("algorithm", rules, "") : "";
  return { ...readPlaceInProof(link), algorithm: chosen || undefined };
}

function readFigure(link: Link, [problem, example, rules]: Figure): PartProgress {
  const place = rules ? readProof(link, rules) : readPlace(link);
  try {
    const source = readSource(link, problem, example);
    const isExample = source.nums === example.nums && sameArray(source.fields, example.fields);
    return { ...place, array: isExample ? undefined : source.fields };
  } catch {
    // The player's field says what is wrong with it.
    return { ...place, refused: link.text("nums") };
  }
}

/** Shows whatever the link has for this part. Without `figure`, the part has no player. */
export function coverWithLink(work: LinkedWork<PartProgress>, link: Link, figure?: Figure): void {
  const picked = link.count("pick", undefined);
  const answers = {
    picked,
    explained: link.isOn("explained") || picked !== undefined || undefined,
  };
  const linked = { ...(figure && readFigure(link, figure)), ...answers };
  if (link.isOwn || Object.values(linked).every((value) => value === undefined)) return;
  work.cover(linked, (other = {}) => ({
    ...figureFields(other),
    ...(linked.refused !== undefined && { refused: other.refused }),
    ...(hasAny(answerFields(linked)) && answerFields(other)),
  }));
}
