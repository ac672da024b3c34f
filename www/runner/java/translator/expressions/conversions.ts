/** From a value of one type to one of another. */
import type { Syntax } from "../../../tree/syntax.js";
import {
  type Amount,
  type Numeric,
  type Primitive,
  converted,
  isIntegral,
  primitiveText,
} from "../../numbers.js";
import { OPERATIONS as $ } from "../../script.js";
import { doubt, reject } from "../refusal.js";
import { mismatch } from "../types/jdk.js";
import {
  ClassType,
  type Type,
  isNamed,
  isNumeric,
  isPrimitive,
  isReference,
  libraryType,
  nameOf,
} from "../types/model.js";
import {
  boxedType,
  erased,
  isConvertible,
  isSubtype,
  mayOverlap,
  primitiveOf,
  runtimeName,
} from "../types/relations.js";
import type { Value } from "./value.js";

export function boxed(value: Value): Value {
  const { type, code } = value;
  return isPrimitive(type)
    ? { type: boxedType(type), code: `${$}.box(${code}, "${type}")` }
    : value;
}

/** Anything that is no box is given back as it is. */
export function unboxed(value: Value, node: Syntax, type = primitiveOf(value.type)): Value {
  return type && !isPrimitive(value.type)
    ? { type, code: `${$}.unbox(${value.code}, "${type}", ${node.line})` }
    : value;
}

function numberCode({ type: from, code }: Value, type: Numeric, node: Syntax): string {
  if (isIntegral(type) && !isSubtype(from, type))
    return `${$}.narrow(${code}, "${type}", ${node.line})`;
  if (type === "long") return `BigInt(${code})`;
  const number = from === "long" ? `Number(${code})` : code;
  return type === "float" ? `Math.fround(${number})` : number;
}

/** From one primitive to another. */
export function asPrimitive(value: Value, type: Primitive, node: Syntax): Value {
  if (value.type === type || type === "boolean") return value;
  const constant =
    value.constant === undefined ? undefined : converted(value.constant as Amount, type);
  return { type, constant, code: numberCode(value, type, node) };
}

/** A constant `int` may go into a smaller type that has room for it. */
export function fitsIn({ type, constant }: Value, wanted: Type | undefined): boolean {
  const isSmall = isIntegral(wanted) && wanted !== "int" && wanted !== "long";
  return (
    isSmall &&
    isSubtype(type, "int") &&
    typeof constant === "number" &&
    converted(constant, wanted) === constant
  );
}

function cannotConvert(value: Value, type: Type, node: Syntax): never {
  if (value.type === "void") reject(node, "This gives no value.");
  const isPlain =
    [value.type, type].every((side) => side instanceof ClassType) &&
    !isConvertible(erased(value.type), erased(type));
  if (value.isInferred && !isPlain && !isPrimitive(type)) doubt(node);
  const isLossy = isNumeric(value.type) && isNumeric(type);
  const message = `${nameOf(value.type)} can't be converted to ${nameOf(type)}${isLossy ? " without a cast" : ""}.`;
  return isPlain ? reject(node, message) : mismatch(node, message, value.type, type);
}

export function assigned(value: Value, type: Type, node: Syntax): Value {
  const primitive = primitiveOf(type);
  const source =
    primitive && fitsIn(value, primitive) ? asPrimitive(value, primitive, node) : value;
  if (source.type === "void" || !isConvertible(source.type, type)) cannotConvert(value, type, node);
  if (isPrimitive(type)) return asPrimitive(unboxed(source, node), type, node);
  return {
    type,
    code: boxed(source).code,
    constant: isNamed(type, "String") ? value.constant : undefined,
  };
}

export function cast(value: Value, type: Type, node: Syntax): Value {
  const from = value.type;
  if (isNumeric(from) && isNumeric(type)) return asPrimitive(value, type, node);
  if (!isReference(from) || isConvertible(from, type))
    return assigned(
      { ...value, constant: isPrimitive(from) && !isPrimitive(type) ? undefined : value.constant },
      type,
      node,
    );
  if (from === "null" || !mayOverlap(from, boxedType(type))) cannotConvert(value, type, node);
  if (isPrimitive(type)) return unboxed(value, node, type);
  return { type, code: `${$}.cast(${value.code}, "${runtimeName(type)}", ${node.line})` };
}

export function asText(value: Value, node: Syntax): Value {
  const { type, code, constant } = value;
  if (type === "void") reject(node, "This gives no value.");
  const string = libraryType("String");
  if (!isPrimitive(type)) return { type: string, constant, code: `${$}.textOf(${code})` };
  const text = constant === undefined ? undefined : primitiveText(constant as Amount, type);
  return { type: string, constant: text, code: `${$}.primitiveText(${code}, "${type}")` };
}

/** The type in which numbers of these types are worked on. */
export function promoted(...types: Type[]): Numeric {
  return (["double", "float", "long"] as const).find((wide) => types.includes(wide)) ?? "int";
}
