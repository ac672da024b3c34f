/** The form of the file that holds all of a user's work. `docs/links.md` describes it. */
import * as v from "valibot";
import { LANGUAGES, type Language } from "../../player/index.js";
import { CODE_LANGUAGE_IDS } from "../../runner/index.js";

export const VERSION = 1;
export const MOST_BYTES = 64 * 2 ** 20;
const [MOST_ITEMS, LONGEST_TEXT, LONGEST_ARRAY] = [20_000, 1_000_000, 16 * 2 ** 20];

type Schema<Output> = v.GenericSchema<unknown, Output>;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 53));
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const flag = v.boolean();
const fields = v.record(text, v.union([text, v.number()]));
/** The length is checked first, so that a huge list is not gone through. */
const list = <Item>(item: Schema<Item>): Schema<Item[]> =>
  v.pipe(v.custom<unknown[]>(Array.isArray), v.maxLength(MOST_ITEMS), v.array(item));

const place = { step: count, pan: count, code: v.picklist(Object.keys(LANGUAGES) as Language[]) };

const position = { part: v.pipe(count, v.minValue(1)), share: v.number() };

/** The work that is stored under each name, with the versions that it replaced. */
const progress = <Work>(
  name: RegExp,
  work: Schema<Work>,
): Schema<{ name: string; work?: Work; earlier: Work[] }[]> =>
  list(
    v.object({ name: v.pipe(text, v.regex(name)), work: v.optional(work), earlier: list(work) }),
  );

export const SET_VIEWS = ["practise", "worksheet"];
export const PROGRESS_NAMES = {
  parts: /^lesson:(\d+:)?\d+$/,
  games: /^(lesson:(\d+:)?game$|play:)/,
  quizzes: /^predict:/,
  mistakes: /^mistake:/,
};

const WorkFile = v.object({
  jumpGameWork: v.literal(VERSION),
  drafts: list(
    v.object({
      problem: count,
      language: v.picklist(CODE_LANGUAGE_IDS),
      code: v.optional(text),
      earlier: list(text),
      linkEdits: list(text),
    }),
  ),
  parts: progress(
    PROGRESS_NAMES.parts,
    v.partial(
      v.object({
        ...place,
        array: fields,
        refused: text,
        algorithm: text,
        path: text,
        picked: count,
        explained: flag,
      }),
    ),
  ),
  games: progress(PROGRESS_NAMES.games, v.object({ path: list(count), finished: flag })),
  quizzes: progress(PROGRESS_NAMES.quizzes, v.object({ picks: list(count), index: count })),
  mistakes: progress(
    PROGRESS_NAMES.mistakes,
    v.partial(
      v.object({
        ...place,
        typed: text,
        tried: text,
        hinted: flag,
        broken: flag,
        solver: v.partial(v.object(place)),
      }),
    ),
  ),
  /** The saving tab's array for each format, and the sets that were typed in it. */
  inputs: list(
    v.object({
      problem: count,
      array: fields,
      refused: v.optional(v.object({ text, message: text, isSummary: flag })),
    }),
  ),
  sets: list(
    v.object({
      view: v.picklist(SET_VIEWS),
      problem: v.optional(count),
      text,
      linked: v.optional(text),
    }),
  ),
  /** The place in each lesson. Earlier files have only that in the lesson of 55 and 45. */
  position: v.optional(v.object(position)),
  positions: v.optional(list(v.object({ problem: count, ...position }))),
  arrays: list(
    v.object({
      name: text,
      nums: v.pipe(v.string(), v.maxLength(LONGEST_ARRAY), v.regex(/^[-\d,]+$/)),
    }),
  ),
});

export type WorkFile = v.InferOutput<typeof WorkFile>;

/** Throws the end of a sentence that begins with the file's name. */
export function readWorkFile(text: string): WorkFile {
  const isOurs = /"jumpGameWork"/.test(text);
  let json: { jumpGameWork?: unknown } | null;
  try {
    json = isOurs ? (JSON.parse(text) as typeof json) : null;
  } catch {
    throw new Error("has been cut short or changed");
  }
  if (typeof json?.jumpGameWork !== "number")
    throw new Error("is not a file of saved work from this site");
  if (json.jumpGameWork > VERSION) throw new Error("is from a newer release of this site");
  const { success, output, issues } = v.safeParse(WorkFile, json, {
    abortEarly: true,
    abortPipeEarly: true,
  });
  if (success) return output;
  const [issue] = issues;
  const cause =
    issue.type === "max_length"
      ? `is past the limit of ${String(issue.requirement)}`
      : "has a wrong value";
  throw new Error(`${cause} at ${v.getDotPath(issue)}`);
}
