/** Hands each kind of expression to the file that knows it. */
import { type Syntax, withoutParentheses } from "../../../tree/syntax.js";
import { OPERATIONS as $ } from "../../script.js";
import { reject, unsupported } from "../refusal.js";
import type { Scope } from "../scope.js";
import { switchExpression } from "../statements/switches.js";
import { mismatch } from "../types/jdk.js";
import { ClassType, type Type, isReference, nameOf } from "../types/model.js";
import { typeOf } from "../types/names.js";
import { mayOverlap, runtimeName } from "../types/relations.js";
import { arrayCreation, filledArray } from "./arrays.js";
import { assignment, update } from "./assignments.js";
import { invocation } from "./calls.js";
import { conditional } from "./conditional.js";
import { assigned, cast } from "./conversions.js";
import { creation } from "./creation.js";
import { lambda, methodReference } from "./lambdas.js";
import { literal } from "./literals.js";
import { binary, unary } from "./operators.js";
import { type Operand, type Value, finished, isPending } from "./value.js";
import { self, variable } from "./variables.js";

function castOf(node: Syntax, scope: Scope): Value {
  if (node.fields("type").length > 1) unsupported(node, "A cast to several types");
  const [type, operand] = [typeOf(node.need("type"), scope), scope.operand(node.need("value"))];
  return cast(
    finished(operand, isPending(operand) && operand.stated ? type : undefined),
    type,
    node,
  );
}

function typeTest(node: Syntax, scope: Scope): Value {
  if (node.field("name") ?? node.field("pattern")) unsupported(node, "A pattern after instanceof");
  const [{ type, code }, wanted] = [
    scope.value(node.need("left")),
    typeOf(node.need("right"), scope),
  ];
  if (wanted instanceof ClassType && wanted.given.length > 0)
    unsupported(node, "A generic type after instanceof");
  if (!isReference(type) || !isReference(wanted) || !mayOverlap(type, wanted))
    mismatch(node, `${nameOf(type)} is never an instance of ${nameOf(wanted)}.`, type);
  return { type: "boolean", code: `${$}.isA(${code}, "${runtimeName(wanted)}")` };
}

const KINDS: Record<string, (node: Syntax, scope: Scope) => Operand> = {
  this: self,
  identifier: variable,
  field_access: variable,
  array_access: variable,
  parenthesized_expression: (node, scope) => scope.operand(node.only),
  unary_expression: (node, scope) =>
    unary(node.need("operator").text, scope.value(node.only), node),
  binary_expression: (node, scope) =>
    binary(
      node.need("operator").text,
      scope.value(node.need("left")),
      scope.value(node.need("right")),
      node.need("operator"),
    ),
  ternary_expression: conditional,
  assignment_expression: assignment,
  update_expression: update,
  cast_expression: castOf,
  instanceof_expression: typeTest,
  method_invocation: invocation,
  object_creation_expression: creation,
  array_creation_expression: arrayCreation,
  lambda_expression: lambda,
  method_reference: methodReference,
  switch_expression: switchExpression,
  explicit_constructor_invocation: (node) =>
    reject(node, "This call must come first in a constructor."),
};

export function operand(node: Syntax, scope: Scope): Operand {
  const result = KINDS[node.type]?.(node, scope) ?? literal(node);
  if (!isPending(result) && typeof result.constant === "boolean")
    scope.unit.conditions.set(node, result.constant);
  return result;
}

export function value(node: Syntax, scope: Scope, type?: Type): Value {
  if (node.type === "array_initializer") return filledArray(node, type, scope);
  const inner = withoutParentheses(node);
  const result =
    inner.type === "switch_expression"
      ? switchExpression(inner, scope, type)
      : finished(operand(node, scope), type);
  return type && !result.returned ? assigned(result, type, node) : result;
}
