/** The small labelled box that an item, an interval or a call is drawn as. */
import type { Item } from "#generated/glue.js";
import { CELLS, type Inked } from "../cells.js";
import { MONO_WIDTH, type Placed } from "../layout.js";
import { type Look, type Shape, shape } from "../shape.js";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const MARGIN = 12;

/** Where an inset's contents begin, so that this much of them is centred. Its name needs `nameRoom`. */
export function leftFor(at: Placed, width: number, nameRoom: number): number {
  return Math.max((at.left + at.right - width) / 2, nameRoom);
}

export function monoWidth(text: string, fontSize: number): number {
  return text.length * fontSize * MONO_WIDTH;
}

/** The text shrinks to fit. */
export function chip(key: string, box: Box, look: Inked, text: string, largest: number): Shape[] {
  const fontSize = Math.min(largest, (box.width - 4) / monoWidth(text, 1));
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 + fontSize * 0.36 };
  const ink = { fill: look.ink, fontSize, weight: 650, mono: true };
  return [
    shape("box", key, box, { radius: 6, ...look }),
    shape("text", `${key}:`, middle, ink, text),
  ];
}

export function caption(key: string, x: number, y: number, text: string, look?: Look): Shape {
  return shape("text", key, { x, y }, { fill: "muted", fontSize: 12, ...look }, text);
}

export const hasLeft = ({ state }: Item): boolean => state.startsWith("left");

/** An item that the step is about looks as its cell does. */
export function lookOf({ scene }: Placed, item: Item): Inked {
  if (item.state === "waiting") return CELLS.known;
  const mark = scene.marks.find((mark) => mark.cell === item.cell)?.kind;
  if (hasLeft(item))
    return mark === "current" ? CELLS.current : mark === "failed" ? CELLS.failed : CELLS.unknown;
  return mark === "current" ? CELLS.current : CELLS.compared;
}

/** It flies in from its cell, and back there. */
export function fromCell(at: Placed, { cell }: Item, box: Box, shapes: Shape[]): Shape[] {
  if (cell === null || !at.inView(cell)) return shapes;
  const offset: Shape["offset"] = [at.x(cell) - box.x - box.width / 2, at.cellTop - box.y];
  return shapes.map((item) => ({ ...item, offset }));
}

/** They don't move when the window pans. */
export function pinned(shapes: Shape[]): Shape[] {
  return shapes.map((item) => ({ ...item, fixed: true }));
}

/** The items that are given, with the number of those between them that are not. */
export function listItems(items: Item[], length: number): string {
  const words = items.map(({ text, detail }) => (detail ? `${text} (${detail})` : text));
  return words.join(", ") + (length > items.length ? `, of ${length} in all` : "");
}
