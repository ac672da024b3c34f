/** `Math`, and the static methods of the boxes. */
import { type Amount, type Integral, converted, exactly, wrapped } from "../numbers.js";
import { whole } from "./arithmetic.js";
import { Box, box, comparePlain } from "./boxes.js";
import { fail } from "./objects.js";
import { run } from "./run.js";

const typeOf = (value: Amount): Integral => (typeof value === "bigint" ? "long" : "int");
const maxLong = (left: bigint, right: bigint): bigint => (left > right ? left : right);
const minLong = (left: bigint, right: bigint): bigint => (left < right ? left : right);
const sum = (left: Amount, right: Amount): Amount => whole("+", left, right, run.line);
const max = (left: number, right: number): number => Math.max(left, right);
const min = (left: number, right: number): number => Math.min(left, right);
const binary = (value: number): string => (value >>> 0).toString(2);

function fitting(value: bigint, type: Integral): Amount {
  const result = wrapped(value, type);
  if (BigInt(result) === value) return result;
  return fail("ArithmeticException", `${type === "int" ? "integer" : type} overflow`);
}

const checked = (operator: string) => (left: Amount, right: Amount) =>
  fitting(exactly(operator, BigInt(left), BigInt(right)), typeOf(left));

function floorMod(left: Amount, right: Amount): bigint {
  const divisor = BigInt(right);
  return (whole("%", BigInt(left), divisor, run.line) + divisor) % divisor;
}

function parsed(text: string | null, type: Integral): Amount {
  const value = /^[+-]?\d+$/.test(text ?? "") ? BigInt(text ?? "") : undefined;
  if (value !== undefined && BigInt(wrapped(value, type)) === value) return wrapped(value, type);
  return fail("NumberFormatException", `For input string: "${text}"`);
}

/** A browser's own may miss a whole power by its last bit, where Java's doesn't. */
function pow(base: number, exponent: number): number {
  if (
    !Number.isSafeInteger(base) ||
    !Number.isInteger(exponent) ||
    !base ||
    Math.abs(exponent) > 1100
  )
    return base ** exponent;
  const power = Number(BigInt(base) ** BigInt(Math.abs(exponent)));
  return exponent < 0 ? 1 / power : power;
}

export const JavaMath = {
  ...{ max, min, maxLong, minLong },
  ...{ abs: Math.abs, floor: Math.floor, ceil: Math.ceil, sqrt: Math.sqrt, pow },
  absWhole: (value: Amount): Amount =>
    value < 0 ? whole("-", typeof value === "bigint" ? 0n : 0, value, run.line) : value,
  addExact: checked("+"),
  multiplyExact: checked("*"),
  toIntExact: (value: bigint): Amount => fitting(value, "int"),
  floorDiv: (left: Amount, right: Amount): Amount =>
    wrapped((BigInt(left) - floorMod(left, right)) / BigInt(right), typeOf(left)),
  floorMod: (left: Amount, right: Amount): Amount => wrapped(floorMod(left, right), typeOf(right)),
  round: (value: number): Amount => converted(Math.round(value), "long"),
  roundFloat: (value: number): Amount => converted(Math.round(value), "int"),
};

export const BOXES = {
  Integer: {
    ...{ max, min, sum, compare: comparePlain, text: (value: number) => String(value) },
    create: (value: number) => new Box("int", value),
    valueOf: (value: number) => box(value, "int"),
    parsed: (text: string | null) => box(parsed(text, "int"), "int"),
    parseInt: (text: string | null) => parsed(text, "int"),
    toBinaryString: binary,
    signum: Math.sign,
    numberOfLeadingZeros: Math.clz32,
    hashCode: (value: number) => value,
    bitCount: (value: number) => binary(value).replaceAll("0", "").length,
  },
  Long: {
    ...{
      max: maxLong,
      min: minLong,
      sum,
      compare: comparePlain,
      text: (value: bigint) => String(value),
    },
    valueOf: (value: bigint) => box(value, "long"),
    parseLong: (text: string | null) => parsed(text, "long"),
  },
  Double: {
    compare: comparePlain,
    valueOf: (value: number) => box(value, "double"),
    isInfinite: (value: number) => Math.abs(value) === Infinity,
    isNaN: Number.isNaN,
  },
  Boolean: {
    compare: comparePlain,
    valueOf: (value: boolean) => box(value, "boolean"),
    TRUE: box(true, "boolean"),
    FALSE: box(false, "boolean"),
  },
  Character: { valueOf: (value: number) => box(value, "char") },
};
