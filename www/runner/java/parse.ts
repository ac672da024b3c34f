/** Mends what the grammar gets wrong. */
import type { Parse, Syntax } from "../tree/syntax.js";

const NAME = /^(scoped_)?type_identifier$/;

/** Only a primitive's cast can come before a sign, so `(n) - 1` is a subtraction. */
const isNoCast = (node: Syntax): boolean =>
  node.type === "cast_expression" &&
  NAME.test(node.need("type").type) &&
  /^[+-]/.test(node.need("value").text);

export function parseJava(code: string, parse: Parse): Syntax {
  const root = parse(code);
  const parentheses = root
    .descendants()
    .filter(isNoCast)
    .flatMap(({ parts }) => parts.filter(({ type }) => /^[()]$/.test(type)));
  if (parentheses.length === 0) return root;
  const isDropped = (offset: number): boolean => parentheses.some(({ start }) => start === offset);
  return parseJava(
    code.replace(/[()]/g, (mark, offset: number) => (isDropped(offset) ? " " : mark)),
    parse,
  );
}
