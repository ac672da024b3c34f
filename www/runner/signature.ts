/** A problem's function, as each language's starter declares it. */
import type { Items, Problem } from "#generated/glue.js";

const UNTYPED = { numbers: "#", pairs: "#", bits: "#", whole: "#" };

/** In each form, `#` stands for the name. */
export function parametersOf(
  { format: { array: name, items, lastIndex, params } }: Problem,
  forms: Record<Items | "whole", string> = UNTYPED,
): string {
  const declare = (kind: keyof typeof forms, name: string): string =>
    forms[kind].replaceAll("#", name);
  const before = lastIndex ? [declare("whole", lastIndex)] : [];
  const after = params.map((param) => declare("whole", param.name));
  return [...before, declare(items, name), ...after].join(", ");
}
