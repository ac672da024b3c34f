import type { Syntax } from "../../../tree/syntax.js";
import { reject } from "../refusal.js";
import type { Scope } from "../scope.js";
import { mismatch } from "../types/jdk.js";
import { isNumeric, isPrimitive, nameOf } from "../types/model.js";
import { primitiveOf } from "../types/relations.js";
import { asPrimitive, assigned, cast } from "./conversions.js";
import { binary } from "./operators.js";
import { type Value, constantOf } from "./value.js";
import { type Keep, variable } from "./variables.js";

function target(
  node: Syntax,
  scope: Scope,
  keep?: Keep,
): Value & { write: (code: string) => string } {
  const { type, code, write } = variable(node, scope, keep);
  return { type, code, write: write ?? reject(node, `${node.text} can't be assigned to.`) };
}

/** The variable's array, index or object is worked out once, though it is both read and written. */
function changed(
  node: Syntax,
  scope: Scope,
  change: (old: Value) => Value,
  givesOld = false,
): Value {
  const before: string[] = [];
  const keep: Keep = (code) => {
    const name = scope.temporary();
    before.push(`${name} = ${code}`);
    return name;
  };
  const { type, code, write } = target(node, scope, keep);
  const old = givesOld ? keep(code) : code;
  return {
    type,
    code: `(${[...before, write(change({ type, code: old }).code), ...(givesOld ? [old] : [])].join()})`,
  };
}

export function assignment(node: Syntax, scope: Scope): Value {
  const [left, right, operator] = [
    node.need("left"),
    node.need("right"),
    node.need("operator").text,
  ];
  if (operator === "=") {
    const { type, write } = target(left, scope);
    return { type, code: write(scope.value(right, type).code) };
  }
  return changed(left, scope, (old) => {
    const result = binary(operator.slice(0, -1), old, scope.value(right), node);
    return (isPrimitive(old.type) ? cast : assigned)(result, old.type, node);
  });
}

export function update(node: Syntax, scope: Scope): Value {
  const operator = node.part("++") ? "+" : "-";
  const step = (old: Value): Value => {
    const type = primitiveOf(old.type);
    if (!isNumeric(type))
      return mismatch(
        node,
        `${operator + operator} can't be used on ${nameOf(old.type)}.`,
        old.type,
      );
    return assigned(
      asPrimitive(binary(operator, old, constantOf("int", 1), node), type, node),
      old.type,
      node,
    );
  };
  return changed(node.only, scope, step, node.only.start === node.start);
}
