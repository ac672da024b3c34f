/** Changes to the cells of a long array, as `cell:value,…`. They are short enough to store at once. */
import { LONGEST_FIELD } from "../fields.js";

/** Gives `undefined` where the changes are too many for a link. */
export function editsBetween(before: Int32Array, after: Int32Array): string | undefined {
  if (before.length !== after.length) return undefined;
  let text = "";
  for (let cell = 0; cell < after.length && text.length <= LONGEST_FIELD; cell++)
    if (before[cell] !== after[cell]) text += `,${cell}:${after[cell]}`;
  return text.length <= LONGEST_FIELD ? text.slice(1) : undefined;
}

/** Gives `undefined` where the text is not a list of edits to this array. */
export function withEdits(before: Int32Array, text: string): Int32Array | undefined {
  const after = before.slice();
  for (const edit of text.split(",")) {
    const [, cell = NaN, value = NaN] = /^(\d+):(-?\d+)$/.exec(edit)?.map(Number) ?? [];
    if (!(cell < after.length) || value !== (value | 0)) return undefined;
    after[cell] = value;
  }
  return after;
}
