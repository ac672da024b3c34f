import type { Syntax } from "../../../tree/syntax.js";
import { wrapped } from "../../numbers.js";
import { reject, unsupported } from "../refusal.js";
import { libraryType } from "../types/model.js";
import { type Value, constantOf } from "./value.js";

const ESCAPES: Record<string, string> = {
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  s: " ",
  t: "\t",
  '"': '"',
  "'": "'",
  "\\": "\\",
};

function unquoted(node: Syntax): string {
  const escaped = (whole: string, hex?: string, octal?: string, letter = ""): string => {
    if (hex ?? octal)
      return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal as string, 8));
    return ESCAPES[letter] ?? reject(node, `${whole} is not an escape that Java knows.`);
  };
  return node.text
    .slice(1, -1)
    .replace(/\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/gs, escaped);
}

function wholeNumber(node: Syntax): Value {
  const type = /l$/i.test(node.text) ? "long" : "int";
  const digits = node.text.replace(/_|l$/gi, "").replace(/^0(?=\d)/, "0o");
  if (/^0o.*[89]/.test(digits))
    reject(node, `${node.text} begins with 0, so it must be an octal number.`);
  const [value, bits] = [BigInt(digits), type === "long" ? 64n : 32n];
  const isNegated = node.parent?.type === "unary_expression" && !!node.parent.part("-");
  const limit = digits.startsWith("0") ? 2n ** bits : 2n ** (bits - 1n) + BigInt(isNegated);
  if (value >= limit)
    reject(
      node,
      `${node.text} is too large for ${type === "int" ? "an int. A long ends in L" : "a long"}.`,
    );
  return constantOf(type, wrapped(value, type));
}

function fraction(node: Syntax): Value {
  const isFloat = /f$/i.test(node.text);
  const written = Number(node.text.replace(/_|[fd]$/gi, ""));
  const value = isFloat ? Math.fround(written) : written;
  if (!Number.isFinite(value)) reject(node, `${node.text} is too large.`);
  return constantOf(isFloat ? "float" : "double", value);
}

export function literal(node: Syntax): Value {
  switch (node.type) {
    case "true":
    case "false":
      return constantOf("boolean", node.type === "true");
    case "null_literal":
      return { type: "null", code: "null" };
    case "character_literal": {
      const text = unquoted(node);
      return text.length === 1
        ? constantOf("char", text.charCodeAt(0))
        : reject(node, "A char is one character. A String has double quotes.");
    }
    case "string_literal":
      return node.text.startsWith('"""')
        ? unsupported(node, "A text block")
        : constantOf(libraryType("String"), unquoted(node));
    case "decimal_floating_point_literal":
      return fraction(node);
    default:
      return node.type.endsWith("integer_literal")
        ? wholeNumber(node)
        : unsupported(node, node.text);
  }
}
