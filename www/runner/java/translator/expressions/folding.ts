/** The value of an operator on constants, which decides what compiles. The script works it out again. */
import { type Amount, converted, exactly, isIntegral, shifted, wrapped } from "../../numbers.js";
import { type Constant, type Type, isNumeric } from "../types/model.js";

const COMPARISONS: Record<string, (left: Constant, right: Constant) => boolean> = {
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
};

/** `type` is that of the operands, which have been promoted. */
export function folded(
  operator: string,
  type: Type,
  left: Constant | undefined,
  right: Constant | undefined,
): Constant | undefined {
  if (left === undefined || right === undefined) return undefined;
  const compare = COMPARISONS[operator];
  if (compare) return compare(left, right);
  if (type === "boolean") return !!exactly(operator[0] as string, BigInt(left), BigInt(right));
  if (!isNumeric(type)) return String(left) + String(right);
  if (!isIntegral(type)) {
    const [a, b] = [Number(left), Number(right)];
    return converted({ "+": a + b, "-": a - b, "*": a * b, "/": a / b }[operator] ?? a % b, type);
  }
  if (/^(<<|>>)/.test(operator))
    return wrapped(
      shifted(operator, BigInt(left), right as Amount, type === "long" ? 64 : 32),
      type,
    );
  return !right && /[/%]/.test(operator)
    ? undefined
    : wrapped(exactly(operator, BigInt(left), BigInt(right)), type);
}
