/** What an expression is translated to. */
import type { Syntax } from "../../../tree/syntax.js";
import { type Constant, type Type, isNumeric } from "../types/model.js";

export interface Value {
  type: Type;
  /** It needs no parentheses, wherever it is put. */
  code: string;
  constant?: Constant;
  /** Its type arguments were inferred. */
  isInferred?: boolean;
  /** For a lambda, the types of what it returns. */
  returned?: Type[];
}

/** An expression whose type depends on where it goes. */
export interface Pending {
  fits(type: Type): boolean;
  /** Is called once. */
  finish(target: Type | undefined): Value;
  /** A lambda or a method reference has this: those of its parameters' types that it states. */
  stated?: Type[];
}

export type Operand = Value | Pending;

export interface Argument {
  node: Syntax;
  operand: Operand;
}

const LONGEST_QUOTE = 40;

export const isPending = (operand: Operand): operand is Pending => "finish" in operand;
export const finished = (operand: Operand, target?: Type): Value =>
  isPending(operand) ? operand.finish(target) : operand;

export function constantOf(type: Type, constant: Constant): Value {
  if (typeof constant === "string") return { type, constant, code: JSON.stringify(constant) };
  const text =
    typeof constant === "bigint" ? `${constant}n` : Object.is(constant, -0) ? "-0" : constant;
  return { type, constant, code: `(${text})` };
}

export function defaultOf(type: Type): string {
  if (isNumeric(type)) return type === "long" ? "0n" : "0";
  return type === "boolean" ? "false" : "null";
}

/** How a message at run time names it, as a string literal. */
export const quoted = ({ text }: Syntax): string =>
  JSON.stringify(text.length <= LONGEST_QUOTE ? text : "a value");
