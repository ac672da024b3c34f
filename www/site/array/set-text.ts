/** Text that holds several arrays, in order. This only splits it: the parser reads each part. */
import { grouped, messageOf } from "../../common/index.js";
import { defaultFormat, parseAs } from "../../solvers/index.js";
import { LONGEST_FIELD } from "../fields.js";
import { briefly } from "./compact.js";

type Span = [start: number, end: number];

/** A set is read at every keystroke. */
export const LONGEST_SET = 50_000;
const MOST_CELLS = 5_000_000;
/** No more than these fit in a link. */
const MOST_ARRAYS = LONGEST_FIELD / "0,0;".length;

export interface SetLimits {
  mostArrays?: number;
  /** Throws to refuse an array. */
  check?: (nums: Int32Array) => unknown;
}

/** Stands for a list's contents, so that no separator is found among them. */
const FILLER = "\0";
const LIST = /(?<!\w)[[{(][^[\]{}()\d]*\d[^[\]{}()]*[\]})]/g;
const OUTER_BRACKETS =
  /^(\s*(?:\w+\s*=\s*)?)[[{](?=\s*[[{][^]*[\]}]\s*,\s*[[{])([^]*[\]}],?\s*)[\]}];?\s*$/;
const MARK = /[;|；]/g;
/** The strongest first: a line break that isn't in a sum, a semicolon or a bar, and the gap between two lists. */
const SEPARATORS = [/\n(?<!\+[ \t]*\n)/g, MARK, /(?<=\0)[\s,]*(?=[[{(]\0)/g];

/** Every line but the last ends in a comma, as when one long list is wrapped. */
const WRAPPED = /^(?:[^\n\0]*\d,[ \t]*\n)+[^\n\0]*\d$/;

const looksLikeArray = (text: string): boolean =>
  text.includes(FILLER) || /\d[\s,;|，、"']+-?\d/.test(text);

/** A separator counts only between at least two things that look like arrays, so `2;3;1` is one. */
function split(masked: string, [start, end]: Span, [separator, ...weaker]: RegExp[]): Span[] {
  if (!separator) return [[start, end]];
  const cuts = [...masked.slice(start, end).matchAll(separator)].map(({ index, 0: cut }): Span => [
    start + index,
    start + index + cut.length,
  ]);
  const spans = [...cuts, [end, end] as Span].map(([to], at): Span => [
    cuts[at - 1]?.[1] ?? start,
    to,
  ]);
  const isSeveral = spans.filter((span) => looksLikeArray(masked.slice(...span))).length > 1;
  return (isSeveral ? spans : [[start, end] as Span]).flatMap((span) =>
    split(masked, span, weaker),
  );
}

/** As in `2,3,1;0`, which may have been meant as two arrays. */
function oneCellHint(text: string): string {
  const parts = text.split(MARK).map((part) => part.trim());
  const lone = parts.find((part) => /^\d+$/.test(part));
  return lone && parts.some(looksLikeArray)
    ? ` If “${lone}” is an array of one cell, write [${lone}].`
    : "";
}

/** The parser counts lines and columns from the start of a part. This counts them in the whole text. */
function placed(message: string, text: string, start: number): string {
  return message.replace(/at line (\d+), column (\d+)/g, (_, line: string, column: string) => {
    const before = text.slice(0, start).split("\n");
    const indent = line === "1" ? [...(before.at(-1) ?? "")].length : 0;
    return `at line ${before.length - 1 + Number(line)}, column ${indent + Number(column)}`;
  });
}

function refuseOver(limit: number, count: number, unit: string): void {
  if (count > limit)
    throw new Error(`The set has more than the limit of ${grouped(limit)} ${unit}.`);
}

/** Throws an error that names the array, and the cause. */
export function readSet(
  given: string,
  { mostArrays = MOST_ARRAYS, check }: SetLimits = {},
): { arrays: Int32Array[]; notes: string[] } {
  refuseOver(LONGEST_SET, given.length, "characters");
  const text = given
    .replace(/\r\n?/g, "\n")
    .replace(
      OUTER_BRACKETS,
      (_, before: string, inside: string) => `${before.replace(/\S/g, " ")} ${inside}`,
    );
  const masked = text.replace(LIST, (list) => `[${FILLER.repeat(list.length - 1)}`);
  const isWrapped = WRAPPED.test(masked.trim());
  const parts = split(masked, [0, text.length], isWrapped ? [] : SEPARATORS);
  // A spreadsheet's empty row is only separators.
  const spans = parts.filter((span) =>
    (parts.length > 1 ? /[\p{L}\d]/u : /\S/).test(text.slice(...span)),
  );
  const [arrays, notes]: [Int32Array[], string[]] = [[], []];
  const skipped: string[] = [];
  let cells = 0;
  if (isWrapped) notes.push("Read as one array, because each line but the last ends in a comma.");

  for (const [start, end] of spans) {
    const part = text.slice(start, end).trim();
    const name = spans.length > 1 ? `Array ${arrays.length + 1}: ` : "";
    if (name && !looksLikeArray(masked.slice(start, end)) && /\p{L}{3}|^#|^\/\//u.test(part)) {
      skipped.push(part);
      continue;
    }
    if (name && /^\d+$/.test(part)) {
      throw new Error(
        `${name}“${part}” could be a count, or an array of one cell. Remove it, or write [${part}].`,
      );
    }
    try {
      const parsed = parseAs(defaultFormat(), text.slice(start, end));
      cells += parsed.nums.length;
      check?.(parsed.nums);
      arrays.push(parsed.nums);
      notes.push(...parsed.notes.map((note) => name + placed(note, text, start)));
    } catch (error) {
      throw new Error(name + placed(messageOf(error), text, start) + oneCellHint(part), {
        cause: error,
      });
    }
    refuseOver(mostArrays, arrays.length, "arrays");
    refuseOver(MOST_CELLS, cells, "cells in all");
  }
  if (skipped[0])
    notes.push(`Skipped text between the arrays, such as “${skipped[0].slice(0, 32)}”.`);
  return { arrays, notes };
}

/** Each array in a form that can't run into its neighbours. */
export function writeSet(arrays: Int32Array[], separator: ";" | "\n"): string {
  return arrays
    .map((nums) => (nums.length === 1 ? `[${nums.join()}]` : briefly(nums)))
    .join(separator);
}
