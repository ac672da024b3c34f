/** Gathers how a script's expressions relate its variables, for `src/observed/roles/`. */
import type { Relation, Term } from "#generated/glue.js";
import type { AnyNode, CallExpression } from "acorn";
import { COMPARISONS, FactCollector, arithmetic, elementOf } from "../tracing/fact-collector.js";
import { isFunction, lastName, targetsOf } from "./syntax.js";
import type { Variables } from "./variables.js";

const KEYED_METHODS = ["add", "has", "get", "set", "at"];
/** Their callbacks take an item and its index. A `reduce` has its total before those. */
const VISITING_METHODS = /^(forEach|map|flatMap|filter|some|every|find\w*|reduce\w*)$/;

/** A slice from the start has the indices of what it is cut from. */
function withSameIndices(node: AnyNode): AnyNode {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return node;
  const [start] = node.arguments;
  const isFromStart = !start || (start.type === "Literal" && start.value === 0);
  return lastName(node.callee) === "slice" && isFromStart ? node.callee.object : node;
}

export class Facts extends FactCollector {
  readonly #variables: Variables;

  constructor(variables: Variables) {
    super();
    this.#variables = variables;
  }

  note(node: AnyNode): void {
    const relate = (relation: Relation, left: AnyNode, right: AnyNode): void =>
      this.relate(relation, this.#term(left), this.#term(right));
    switch (node.type) {
      case "MemberExpression":
        return node.computed ? relate("index", node.object, node.property) : undefined;
      case "BinaryExpression":
        if (node.operator === "in") relate("index", node.right, node.left);
        return COMPARISONS.includes(node.operator)
          ? relate("compare", node.left, node.right)
          : undefined;
      case "VariableDeclarator":
        return node.init ? this.#assign(node.id, node.init) : undefined;
      case "AssignmentExpression":
        return node.operator === "="
          ? this.#assign(node.left, node.right)
          : this.relate(
              "assign",
              this.#term(node.left),
              this.#arithmetic(node.operator.slice(0, -1), node.left, this.#term(node.right)),
            );
      case "UpdateExpression":
        return this.relate(
          "assign",
          this.#term(node.argument),
          this.#arithmetic(node.operator.slice(1), node.argument, "constant"),
        );
      case "CallExpression":
        return this.#call(node);
    }
  }

  noteLoop(target: AnyNode, items: AnyNode, isOverKeys: boolean): void {
    const [first, second] = targetsOf(target);
    const method =
      items.type === "CallExpression" && items.callee.type === "MemberExpression"
        ? items.callee
        : undefined;
    if (method && ["entries", "keys"].includes(lastName(method)))
      this.#visit(method.object, second, first);
    else if (isOverKeys) this.#visit(items, undefined, first);
    else if (second) this.#give(target, this.#element(items, "other"));
    else if (items.type === "ArrayExpression")
      this.#give(target, { either: items.elements.map((it) => (it ? this.#term(it) : "other")) });
    else this.#visit(items, first, undefined);
  }

  #assign(target: AnyNode, value: AnyNode | null | undefined): void {
    if (target.type === "ArrayPattern" && value?.type === "ArrayExpression") {
      target.elements.forEach((part, at) => part && this.#assign(part, value.elements[at]));
      return;
    }
    if (!value) return this.#give(target, "other");
    this.#give(
      target,
      target.type.endsWith("Pattern") ? this.#element(value, "other") : this.#term(value),
    );
  }

  /** Each name of a pattern is given the same term. */
  #give(target: AnyNode, term: Term): void {
    for (const part of targetsOf(target)) this.relate("assign", this.#term(part), term);
  }

  #call({ callee, arguments: given }: CallExpression): void {
    const [name, [first]] = [lastName(callee), given];
    this.noteCall(
      name,
      given.map((part) => this.#term(part)),
    );
    if (callee.type !== "MemberExpression" || !first) return;
    if (KEYED_METHODS.includes(name))
      this.relate("index", this.#term(callee.object), this.#term(first));
    if (VISITING_METHODS.test(name) && isFunction(first)) {
      const [item, index] = first.params.slice(name.startsWith("reduce") ? 1 : 0);
      this.#visit(callee.object, item, index);
    }
  }

  #visit(items: AnyNode, item: AnyNode | undefined, index: AnyNode | undefined): void {
    const container = withSameIndices(items);
    const position = index ? this.#term(index) : "other";
    this.relate("index", this.#term(container), position);
    if (item) this.#give(item, this.#element(container, position));
  }

  #element(container: AnyNode, index: Term): Term {
    return elementOf(this.#term(container), index);
  }

  #arithmetic(operator: string, left: AnyNode, right: Term): Term {
    return arithmetic(operator, this.#term(left), right);
  }

  #term(node: AnyNode): Term {
    const variable = this.#variables.idOf(node);
    if (variable !== undefined) return { variable };
    switch (node.type) {
      case "Literal":
        return "constant";
      case "UnaryExpression":
        return node.argument.type === "Literal" ? "constant" : "other";
      case "UpdateExpression":
        return this.#arithmetic("+", node.argument, "constant");
      case "BinaryExpression":
        return this.#arithmetic(node.operator, node.left, this.#term(node.right));
      case "ConditionalExpression":
        return { either: [this.#term(node.consequent), this.#term(node.alternate)] };
      case "CallExpression":
        return ["min", "max"].includes(lastName(node.callee))
          ? { either: node.arguments.map((part) => this.#term(part)) }
          : "other";
      case "MemberExpression": {
        if (node.computed) return this.#element(node.object, this.#term(node.property));
        if (!["length", "size"].includes(lastName(node)))
          return this.#element(node.object, "other");
        const length = this.#variables.idOf(node.object);
        return length === undefined ? "other" : { length };
      }
      default:
        return "other";
    }
  }
}
