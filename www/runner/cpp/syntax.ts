/** Getting about in a tree of C or C++. One grammar reads both. */
import type { CallShape } from "../tree/description.js";
import type { Syntax } from "../tree/syntax.js";

/** What a declarator declares, such as `*rows[4]`. */
export interface Declared {
  names: string[];
  /** The `*` and `&` before its name, and the pairs of brackets after it. */
  prefix: string;
  dimensions: number;
  parameters?: Syntax;
  value?: Syntax;
}

export const isClass = ({ type }: Syntax): boolean => /^(class|struct)_specifier$/.test(type);

export function declaredBy(node: Syntax | undefined): Declared {
  if (!node) return { names: [], prefix: "", dimensions: 0 };
  const inner = (): Declared => declaredBy(node.field("declarator") ?? node.children.at(-1));
  switch (node.type) {
    case "init_declarator":
      return { ...inner(), value: node.field("value") };
    case "pointer_declarator":
    case "reference_declarator": {
      const declared = inner();
      return { ...declared, prefix: `${node.parts[0]?.text}${declared.prefix}` };
    }
    case "array_declarator": {
      const declared = inner();
      return { ...declared, dimensions: declared.dimensions + 1 };
    }
    case "function_declarator":
      return { ...inner(), parameters: node.field("parameters") };
    case "parenthesized_declarator":
      return inner();
    case "structured_binding_declarator":
      return { ...declaredBy(undefined), names: node.children.map(({ text }) => text) };
    default:
      return {
        ...declaredBy(undefined),
        names: node.type.startsWith("abstract") ? [] : [node.text],
      };
  }
}

export const declaredIn = (declaration: Syntax): Declared[] =>
  declaration.fields("declarator").map(declaredBy);

/** `f` of `f`, `std::f` and `f<int>`. */
export function lastName(node: Syntax): string {
  const inner = node.field("name");
  return inner ? lastName(inner) : node.text;
}

export function callOf(node: Syntax): CallShape | undefined {
  if (node.type !== "call_expression") return undefined;
  const [callee, given] = [node.need("function"), node.need("arguments").children];
  return callee.type === "field_expression"
    ? { receiver: callee.need("argument"), name: lastName(callee.need("field")), given }
    : { name: lastName(callee), given };
}

export function subscriptOf(node: Syntax): [Syntax, Syntax] | undefined {
  const index = node.type === "subscript_expression" && node.need("indices").children[0];
  return index ? [node.need("argument"), index] : undefined;
}

export const hasWord = (declaration: Syntax, word: RegExp): boolean =>
  declaration.children.some(
    ({ type, text }) => /_(specifier|qualifier)$/.test(type) && word.test(text),
  );
