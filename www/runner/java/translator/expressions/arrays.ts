import type { Syntax } from "../../../tree/syntax.js";
import { OPERATIONS as $ } from "../../script.js";
import { reject } from "../refusal.js";
import type { Scope } from "../scope.js";
import {
  ArrayType,
  ClassType,
  type Type,
  TypeVariable,
  arrayType,
  nameOf,
} from "../types/model.js";
import { dimensionsOf, typeOf } from "../types/names.js";
import { runtimeName } from "../types/relations.js";
import type { Value } from "./value.js";

function checkItems(type: Type, node: Syntax): void {
  if (type instanceof ArrayType) checkItems(type.item, node);
  if (type instanceof TypeVariable || (type instanceof ClassType && type.given.length > 0))
    reject(node, `Java can't make an array of the generic type ${nameOf(type)}.`);
}

export function blankArray(type: Type, lengths: string[], node: Syntax): Value {
  checkItems(type, node);
  return { type, code: `${$}.newArray("${runtimeName(type)}", [${lengths.join()}], ${node.line})` };
}

export function filledArray(node: Syntax, type: Type | undefined, scope: Scope): Value {
  if (!(type instanceof ArrayType)) return reject(node, "Values in { } need the type of an array.");
  checkItems(type, node);
  const items = node.children.map((item) => scope.value(item, type.item).code);
  return { type, code: `${$}.arrayOf("${runtimeName(type)}", [${items.join()}])` };
}

export function arrayCreation(node: Syntax, scope: Scope): Value {
  const lengths = node.children.filter(({ type }) => type === "dimensions_expr");
  const type = arrayType(
    typeOf(node.need("type"), scope),
    lengths.length + dimensionsOf(node.part("dimensions")),
  );
  const items = node.field("value");
  return items
    ? filledArray(items, type, scope)
    : blankArray(
        type,
        lengths.map(({ only }) => scope.value(only, "int").code),
        node,
      );
}
