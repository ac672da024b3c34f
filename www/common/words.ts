/** A name in code, unless it is a member's, as in `nums.length`. Rust's `0..n` is no member. */
export const IDENTIFIER = /((?<![\p{L}\d_$]|(?<!\.)\.)[\p{L}_$][\p{L}\d_$]*)/gu;

/** The items of an attribute's list, which spaces or commas separate. */
export function wordsOf(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}
