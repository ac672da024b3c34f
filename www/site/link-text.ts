/** From a link, as mail programs, editors and people leave it, to its names and values. */
import { maxTextBytes } from "#generated/glue.js";
import { grouped } from "../common/index.js";

/** A set may be given as a field for each of its arrays. */
const MOST_FIELDS = 5000;
const MOST_ENCODINGS = 5;

/** Unlike `decodeURIComponent`, it takes a stray `%` as it is. */
function decode(text: string): string {
  if (!text.includes("%")) return text;
  const escaped = text.replaceAll("+", "%2B").replaceAll("&", "%26");
  return new URLSearchParams(`_=${escaped}`).get("_") ?? "";
}

function repair(hash: string): string {
  let text = hash;
  for (let times = 0; !text.includes("=") && /%(?:25)*3D/i.test(text); times++) {
    if (times === MOST_ENCODINGS)
      throw new Error(`it is percent-encoded more than the limit of ${MOST_ENCODINGS} times`);
    text = decode(text);
  }
  // Where fields are joined as they should be, what is wholly encoded is someone's text.
  const isJoined = text.includes("&");
  return text
    .replace(/^[#?/]+/, "")
    .replace(isJoined ? /&(?:(?:amp|#0*38)(?:;|%3B))+/gi : /%26(?:(?:amp|#0*38)(?:;|%3B))+/gi, "&")
    .replace(
      /(&|%26)([a-z][a-z\d-]*)(=|%3D)/gi,
      (all, and: string, name: string, equals: string) =>
        isJoined && and !== "&" && equals !== "=" ? all : `&${name}=`,
    );
}

/** The end of one term of `[1]*2+[0]*3`, and the pluses and spaces before the next. */
const JOIN = /(\]|\*[+ ]*\d+)([+ ]+)(?=\[|\d+[+ ]*\*)/g;
const EXPONENT = /(\de)\+(?=\d)/gi;

/**
 * In a link `+` is a space, as in `nums=2+3+1`. But typed between two lists, or in `1e+3`, it is
 * meant as a plus. Whatever wrote a real plus as `%2B` knew the difference.
 */
function readValue(raw: string): string {
  if (/%2B/i.test(raw)) return decode(raw.replaceAll("+", " "));
  const kept = "\0";
  return decode(raw)
    .replace(JOIN, (all, term: string, gap: string) => (gap.includes("+") ? term + kept : all))
    .replace(EXPONENT, `$1${kept}`)
    .replaceAll("+", " ")
    .replaceAll(kept, "+");
}

/** The value is `undefined` where a field has no `=`. Throws the limit that the link is past. */
export function fieldsIn(hash: string): [name: string, value: string | undefined][] {
  if (hash.length > maxTextBytes()) throw new Error("it is longer than the limit of 16 MiB");
  const fields = repair(hash).split("&", MOST_FIELDS + 1);
  if (fields.length > MOST_FIELDS)
    throw new Error(`it has more than the limit of ${grouped(MOST_FIELDS)} fields`);
  return fields.filter(Boolean).map((field) => {
    const equals = field.indexOf("=");
    return equals < 0
      ? [decode(field), undefined]
      : [decode(field.slice(0, equals)), readValue(field.slice(equals + 1))];
  });
}
