import { type Line, sourceOf } from "../../player/index.js";

const opensFunction = (line: Line): boolean => sourceOf([line]).includes("nums");

/** The lines from `first` on that lie as deep as it does, without that indentation. */
function block(lines: Line[], first: number): Line[] {
  const depth = lines[first]?.indent.length ?? 0;
  const inside = lines.slice(first).filter(({ indent }) => indent.length >= depth);
  return inside.map((line) => ({ ...line, indent: line.indent.slice(depth) }));
}

/** A listing's function, without the class around it. */
export const functionIn = (lines: Line[]): Line[] => block(lines, lines.findIndex(opensFunction));

export const bodyIn = (lines: Line[]): Line[] => block(lines, lines.findIndex(opensFunction) + 1);
