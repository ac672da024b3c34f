/** Numbers a script's variables, and says which of them a name means or a place can see. */
import type { Variable } from "#generated/glue.js";
import type { AnyNode, Program } from "acorn";
import { isFunction, lastName, partsOf, scopesOf } from "./syntax.js";

interface Known extends Variable {
  /** The code in which it is in scope, and the position from which it has been declared. */
  block: AnyNode;
  from: number;
  /** The function that declares it, if one does. */
  owner?: AnyNode;
}

export class Variables {
  readonly all: Known[] = [];
  readonly #ids = new Map<unknown, number>();

  /** `fieldOwner` is the statement within which `this` is the solution's object. */
  constructor(tree: Program, fieldOwner: AnyNode) {
    const { scopes, globalScope } = scopesOf(tree);
    for (const scope of scopes) {
      const [block, outer] = [scope.block, scope.variableScope.block] as unknown[] as [
        AnyNode,
        AnyNode,
      ];
      for (const { name, defs, identifiers, references } of scope.variables) {
        const [definition] = defs;
        const isData =
          definition?.type === "Variable" &&
          !isFunction((definition.node as { init?: AnyNode }).init);
        if (!isData && definition?.type !== "Parameter") continue;
        const from = (definition.name as unknown as AnyNode).start;
        const owner = isFunction(outer) ? outer : undefined;
        const mentions = [...identifiers, ...references.map(({ identifier }) => identifier)];
        this.#add({ name, function: undefined, block, from, owner }, mentions);
      }
    }
    const undeclared = globalScope?.through ?? [];
    const written = undeclared.filter((reference) => reference.isWrite());
    for (const name of new Set(written.map(({ identifier }) => identifier.name))) {
      const mentions = undeclared
        .map(({ identifier }) => identifier)
        .filter((at) => at.name === name);
      this.#add({ name, function: undefined, block: tree, from: 0 }, mentions);
    }
    this.#addFields(fieldOwner);
  }

  idOf(node: AnyNode): number | undefined {
    return this.#ids.get(node);
  }

  /** Those in scope just before a position within a function, or before its end if it has none. */
  visibleAt(position: number, within: AnyNode | undefined): number[] {
    const byName = new Map<string, number>();
    const inScope = [...this.all.entries()].filter(
      ([, { block, from, owner }]) =>
        block.start < position && position <= block.end && (from < position || owner !== within),
    );
    for (const [id, { name }] of inScope.sort(([, a], [, b]) => a.block.start - b.block.start))
      byName.set(name, id);
    return [...byName.values()];
  }

  #add(variable: Known, mentions: unknown[]): void {
    for (const mention of mentions) this.#ids.set(mention, this.all.length);
    this.all.push(variable);
  }

  #addFields(block: AnyNode): void {
    const parts = partsOf(block);
    const fields = parts.filter(
      (part) =>
        part.type === "MemberExpression" &&
        part.object.type === "ThisExpression" &&
        part.property.type === "Identifier" &&
        !part.computed,
    );
    const callees = parts.flatMap((part) =>
      part.type === "CallExpression" ? lastName(part.callee) : [],
    );
    for (const name of new Set(fields.map(lastName).filter((name) => !callees.includes(name)))) {
      const mentions = fields.filter((field) => lastName(field) === name);
      this.#add({ name: `this.${name}`, function: undefined, block, from: 0 }, mentions);
    }
  }
}
