import { type Line, sourceOf } from "../../player/index.js";

const opensFunction = (line: Line): boolean => /^[^#]*\(/.test(sourceOf([line]));

/** The lines from `first` on that lie as deep as it does, without that indentation. */
function block(lines: Line[], first: number): Line[] {
  const depth = lines[first]?.indent.length ?? 0;
  const inside = lines.slice(first).filter(({ indent }) => indent.length >= depth);
  return inside.map((line) => ({ ...line, indent: line.indent.slice(depth) }));
}

/** A listing's function, without the class around it. */
export const functionIn = (lines: Line[]): Line[] => block(lines, lines.findIndex(opensFunction));

/** Without its first and last lines, unless it has a helper beside it. */
export function bodyIn(lines: Line[]): Line[] {
  const whole = functionIn(lines);
  const hasHelper = whole.filter((line) => !line.indent && opensFunction(line)).length > 1;
  return hasHelper ? whole : block(lines, lines.findIndex(opensFunction) + 1);
}
