/** From a link, as mail programs, editors and people leave it, to its names and values. */

/** Unlike `decodeURIComponent`, it takes a stray `%` as it is. */
function decode(text: string): string {
  const escaped = text.replaceAll("+", "%2B").replaceAll("&", "%26");
  return new URLSearchParams(`_=${escaped}`).get("_") ?? "";
}

function repair(hash: string): string {
  let text = hash;
  while (!text.includes("=") && /%(25)*3D/i.test(text)) text = decode(text);
  return text
    .replace(/^[#?/]+/, "")
    .replace(/(?:&|%26)(?:(?:amp|#0*38)(?:;|%3B))+/gi, "&")
    .replace(/(?:&|%26)([a-z]+)(?:=|%3D)/gi, "&$1=");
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

/** The value is `undefined` where a field has no `=`. */
export function fieldsIn(hash: string): [name: string, value: string | undefined][] {
  const fields = repair(hash).split("&").filter(Boolean);
  return fields.map((field) => {
    const [name = "", ...value] = field.split("=");
    return [decode(name), value.length > 0 ? readValue(value.join("=")) : undefined];
  });
}
