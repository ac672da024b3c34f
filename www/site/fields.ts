/** The names and values of a link. */

export type Fields = Record<string, string | number | undefined>;

/** Many servers and chat programs cut a longer address short. */
export const LONGEST_FIELD = 8000;

/** Half of a character, as a cut text may end in, can't be encoded. */
const encoded = (value: string | number): string =>
  encodeURIComponent(String(value).replace(/\p{Cs}/gu, "\ufffd"));

/** Commas and semicolons stay as they are, so that the arrays in a link can be read. */
export function hashOf(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [`${name}=${encoded(value).replace(/%2C|%3B/g, decodeURIComponent)}`],
  );
  return `#${pairs.join("&")}`;
}

export function hasAny(fields: Fields): boolean {
  return Object.values(fields).some((value) => value !== undefined);
}
