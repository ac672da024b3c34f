/** The shapes of declarations in the grammar. */
import type { Syntax } from "../../../tree/syntax.js";
import type { ClassInfo } from "../types/model.js";

/** Outside any class, a field reads as a local variable. */
export const FIELD_DECLARATION = /^(field|constant|local_variable)_declaration$/;

export const kindOf = ({ type }: Syntax): ClassInfo["kind"] | undefined =>
  /^(class|interface|enum|record)_declaration$/.exec(type)?.[1] as ClassInfo["kind"] | undefined;

export function membersOf(node: Syntax): Syntax[] {
  const { children } = node.field("body") ?? node;
  return children.flatMap((member) =>
    member.type === "enum_body_declarations" ? member.children : member,
  );
}

export function modifiersOf(node: Syntax, implied: string[] = []): Set<string> {
  const written = node.part("modifiers")?.parts.map(({ text }) => text.replace(/\(.*/s, "")) ?? [];
  return new Set([...written, ...implied]);
}

export const isFinal = (node: Syntax): boolean => modifiersOf(node).has("final");

export const parameterName = (node: Syntax): Syntax =>
  node.field("name") ?? node.part("variable_declarator")?.need("name") ?? node;

/** A value that needs itself is `undefined` to itself. */
export function lazy<T>(compute: () => T): () => T {
  let kept: { value?: T } | undefined;
  return () => {
    if (kept) return kept.value as T;
    kept = {};
    try {
      return (kept.value = compute());
    } catch (error) {
      kept = undefined;
      throw error;
    }
  };
}
