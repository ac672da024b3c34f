/** Numbers the variables as they are declared, and says which a name means. */
import type { Description } from "../../tree/description.js";
import type { Syntax } from "../../tree/syntax.js";
import type { Declared } from "../syntax.js";

/** A variable, and the code that tells the tracer where it is. */
export interface Binding {
  variable: number;
  hook: string;
}

export class Scopes {
  /** References and pointers. */
  readonly aliases: number[] = [];
  readonly fields = new Map<string, number>();
  readonly #open = [new Map<string, number>()];
  readonly #description: Description;

  constructor(description: Description) {
    this.#description = description;
  }

  get visible(): number[] {
    return [...new Map(this.#open.flatMap((scope) => [...scope])).values()];
  }

  named(name: string): number | undefined {
    return this.#open.findLast((scope) => scope.has(name))?.get(name);
  }

  variableOf(node: Syntax): number | undefined {
    if (node.type === "identifier") return node.role === "name" ? undefined : this.named(node.text);
    const isField = node.type === "field_expression" && node.need("argument").type === "this";
    return isField ? this.fields.get(node.need("field").text) : undefined;
  }

  within<T>(work: () => T, names = new Map<string, number>()): T {
    this.#open.push(new Map(names));
    const result = work();
    this.#open.pop();
    return result;
  }

  /** `path` leads from where the hook runs to the variable's name. */
  declare(
    { names, prefix, dimensions }: Declared,
    owner: number | undefined,
    path = "",
    scope = this.#open.at(-1),
  ): Binding[] {
    return names.map((name) => {
      const variable = this.#description.addVariable(name, owner);
      scope?.set(name, variable);
      if (prefix && dimensions === 0) this.aliases.push(variable);
      const rowOf = (depth: number): string => path + name + "[0]".repeat(depth);
      const extents = Array.from(
        { length: dimensions },
        (_, depth) => `JUMP_EXTENT(${rowOf(depth)});`,
      );
      return {
        variable,
        hook: `${extents.join("")} JUMP_DECLARE(${variable}, ${rowOf(0)}, ${rowOf(dimensions)});`,
      };
    });
  }
}
