/** Finds where each input of a set begins and ends. The parser reads what lies between. */
import type { Format } from "#generated/glue.js";

type Span = [start: number, end: number];

export interface SetPart {
  start: number;
  text: string;
  /** Otherwise it is a heading, a comment or a lone number. */
  isArray: boolean;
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

/** A list of pairs, once its pairs are masked. */
const MASKED_PAIRS = /[[{(](?:[\s,]*\[\0+)+[\s,]*[\]})]/g;
const BITS = /["'][01]+["']|\b0[01]+\b/g;
/** A line with nothing but an argument, as LeetCode's test box has them. */
const ARGUMENT = /^[\s,]*(?:\d+|(?:\w+\s*[=:]\s*\d+[\s,]*)+)[\s,]*$/;

const looksLikeArray = (text: string): boolean =>
  text.includes(FILLER) || /\d[\s,;|，、"']+-?\d/.test(text);

const mask = (list: string): string => `[${FILLER.repeat(list.length - 1)}`;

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
export function oneCellHint(text: string): string {
  const parts = text.split(MARK).map((part) => part.trim());
  const lone = parts.find((part) => /^\d+$/.test(part));
  return lone && parts.some(looksLikeArray)
    ? ` If “${lone}” is an array of one cell, write [${lone}].`
    : "";
}

/** Puts each line that has only an argument with its array, which follows it only if that is its last index. */
function withArguments(masked: string, spans: Span[], { params, lastIndex }: Format): Span[] {
  if (params.length === 0 && !lastIndex) return spans;
  const isArgument = (span: Span | undefined): boolean =>
    !!span && ARGUMENT.test(masked.slice(...span));
  const joined: Span[] = [];
  for (const [at, span] of spans.entries()) {
    const previous = joined.at(-1);
    if (previous && isArgument(lastIndex ? spans[at - 1] : span)) previous[1] = span[1];
    else joined.push([...span]);
  }
  return joined;
}

/** `isWrapped` says that several lines were taken for one array. */
export function splitSet(
  given: string,
  format: Format,
): { text: string; parts: SetPart[]; isWrapped: boolean } {
  const hasPairs = format.items === "pairs";
  const lines = given.replace(/\r\n?/g, "\n");
  const unwrap = (_: string, before: string, inside: string): string =>
    `${before.replace(/\S/g, " ")} ${inside}`;
  const text = hasPairs ? lines : lines.replace(OUTER_BRACKETS, unwrap);
  let masked = text.replace(LIST, mask);
  if (format.items === "bits") masked = masked.replace(BITS, mask);
  const lists = hasPairs ? masked.replace(MASKED_PAIRS, mask) : masked;
  // Pairs with no list around them are one input, unless each line has its own parameter.
  const isBare = hasPairs && lists === masked;
  const isWrapped = WRAPPED.test(masked.trim());
  const byLine = isBare && text.split(/[=:]/).length > 2 ? SEPARATORS.slice(0, 1) : [];
  const all = split(lists, [0, text.length], isWrapped ? [] : isBare ? byLine : SEPARATORS);
  // A spreadsheet's empty row is only separators.
  const spans = all.filter((span) =>
    (all.length > 1 ? /[\p{L}\d]/u : /\S/).test(text.slice(...span)),
  );
  const parts = withArguments(lists, spans, format).map((span) => ({
    start: span[0],
    text: text.slice(...span),
    isArray: looksLikeArray(lists.slice(...span)),
  }));
  return { text, parts, isWrapped };
}
