/** Java's arithmetic, for the translator's constants as for the running code. */

export type Integral = "byte" | "short" | "char" | "int" | "long";
export type Numeric = Integral | "float" | "double";
/** A `long` is a bigint, and every other number a number. */
export type Amount = number | bigint;

const BITS = { byte: 8, short: 16, char: 16, int: 32, long: 64 };

export const isIntegral = (type: unknown): type is Integral =>
  typeof type === "string" && type in BITS;

/** With no limit on its size. The caller has ruled out division by zero. */
export function exactly(operator: string, left: bigint, right: bigint): bigint {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "%":
      return left % right;
    case "&":
      return left & right;
    case "|":
      return left | right;
    default:
      return left ^ right;
  }
}

export function shifted(operator: string, value: bigint, distance: Amount, bits = 64): bigint {
  const places = BigInt(distance) & BigInt(bits - 1);
  if (operator === ">>") return value >> places;
  const moved = operator === "<<" ? value << places : BigInt.asUintN(bits, value) >> places;
  return BigInt.asIntN(bits, moved);
}

/** Keeps the low bits. */
export function wrapped(whole: bigint, type: Integral): Amount {
  const kept = type === "char" ? BigInt.asUintN(16, whole) : BigInt.asIntN(BITS[type], whole);
  return type === "long" ? kept : Number(kept);
}

/** A fraction is cut off, and held to the range of a `long` or an `int`, before it is narrowed. */
export function truncated(value: number, type: Integral): bigint {
  const limit = 2n ** (type === "long" ? 63n : 31n);
  if (Number.isNaN(value)) return 0n;
  if (value >= limit) return limit - 1n;
  return value <= -limit ? -limit : BigInt(Math.trunc(value));
}

export function converted(value: Amount, type: Numeric): Amount {
  if (type === "double") return Number(value);
  if (type === "float") return Math.fround(Number(value));
  return wrapped(typeof value === "bigint" ? value : truncated(value, type), type);
}

function fractionText(value: number, type: "float" | "double"): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const shortest =
    type === "double"
      ? value
      : (Array.from({ length: 9 }, (_, digits) => Number(value.toPrecision(digits + 1))).find(
          (rounded) => Math.fround(rounded) === value,
        ) ?? value);
  const isPlain = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
  const [digits = "", exponent] = (isPlain ? String(shortest) : shortest.toExponential()).split(
    "e",
  );
  return (digits.includes(".") ? digits : `${digits}.0`) + (exponent ? `E${Number(exponent)}` : "");
}

/** As `"" + value` gives it. */
export function primitiveText(value: Amount | boolean, type: Numeric | "boolean"): string {
  if (type === "char") return String.fromCharCode(Number(value));
  return type === "float" || type === "double" ? fractionText(Number(value), type) : String(value);
}

export const BOX_NAMES = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};

export type Primitive = keyof typeof BOX_NAMES;
