/** A listing as text that can be edited on a slide, in the picture's colours. */
import type { Scene } from "#generated/glue.js";
import type PptxGenJS from "pptxgenjs";
import { IDENTIFIER, clamp } from "../../../common/index.js";
import { type Line, sourceOf } from "../../../player/index.js";
import { type Colour, inXml, inkOf } from "../../../stage/index.js";

type Piece = PptxGenJS.TextProps;
type HexOf = (name: Colour) => string;

const INKS = { keyword: "keyword", literal: "success", comment: "muted" } as const;
const MOST_LINES = 24;
const POINTS_TO_AN_INCH = 72;
/** A character's width and a line's height, as shares of the font size. */
const [ADVANCE, LEADING] = [0.61, 1.22];

function tinted(code: string, scene: Scene, hexOf: HexOf): Piece[] {
  return code
    .split(IDENTIFIER)
    .filter(Boolean)
    .map((text) => {
      const isPointer = scene.tints.some(({ name }) => name === text);
      return { text, options: { color: hexOf(isPointer ? inkOf(scene, text) : "text") } };
    });
}

/** Indentation is halved, to leave room for larger type. */
const narrowed = (line: Line): Line => ({
  ...line,
  indent: " ".repeat(Math.ceil(line.indent.replaceAll("\t", "    ").length / 2)),
});

/** The largest type at which every line fits a box of this many inches. It is the same on each slide. */
export function listingSize(lines: Line[], width: number, height: number, largest = 14): number {
  const longest = Math.max(...lines.map((line) => sourceOf([narrowed(line)]).length)) + 2;
  const fitting = Math.min(
    width / (longest * ADVANCE),
    height / (Math.min(lines.length, MOST_LINES) * LEADING),
  );
  return clamp(Math.floor(fitting * POINTS_TO_AN_INCH * 2) / 2, 6, largest);
}

/** A long listing shows the lines around the current one. */
export function listingPieces(lines: Line[], scene: Scene, hexOf: HexOf): Piece[] {
  const current = lines.findIndex(({ tags }) => tags.includes(scene.line));
  const first = clamp(current - MOST_LINES / 2, 0, lines.length - MOST_LINES);
  return lines.slice(first, first + MOST_LINES).flatMap((line, offset) => {
    const isCurrent = first + offset === current;
    const { indent, tokens } = narrowed(line);
    const words = tokens.flatMap((token) =>
      typeof token === "string"
        ? tinted(token, scene, hexOf)
        : [{ text: token[1], options: { color: hexOf(INKS[token[0]]) } }],
    );
    // The arrow marks it too, for programs that drop a highlight, and for those who can't see one.
    const pieces = [
      { text: (isCurrent ? "> " : "  ") + indent, options: { color: hexOf("accent") } },
      ...words,
    ];
    return pieces.map(({ text, options }, index) => ({
      text: inXml(text ?? ""),
      options: {
        ...options,
        ...(isCurrent && { bold: true, highlight: hexOf("accent-soft") }),
        breakLine: index === pieces.length - 1,
      },
    }));
  });
}
