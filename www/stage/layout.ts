/** Where things go, in units of one pixel at the normal font size. */
import type { Scene } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import type { Shape } from "./shape.js";

/** What a layout must leave room for. None of it changes during a run, so neither does the height. */
export interface Extent {
  size: number;
  /** The characters in the widest cell's value, and in the widest number of a row or a variable. */
  valueWidth: number;
  numberWidth: number;
  rows: number;
  /** The characters in the longest name of a row. */
  nameWidth?: number;
  /** Whether an index outside the array is ever drawn beside it. */
  hasStray?: boolean;
  /** What takes the place of the arcs, and what goes under the pointers. */
  above?: Inset;
  below?: Inset[];
  /** What no frame has, and so needs no room. */
  unused?: Part[];
}

/** A drawing with room of its own. A run brings those that it needs, so `jump-game.js` holds none. */
export interface Inset {
  height: number;
  draw(at: Placed, top: number): Shape[];
  /** What it shows, for a screen reader. */
  describe(scene: Scene): string;
}

/** It leaves room for numbers as large as an index plus a value. */
export function extentOf(values: ArrayLike<number>, rows: number): Extent {
  const size = values.length;
  let [lowest, highest] = [0, 0];
  for (let cell = 0; cell < size; cell++) {
    const value = values[cell] ?? 0;
    if (value > highest) highest = value;
    else if (value < lowest) lowest = value;
  }
  const widthUpTo = (most: number): number => Math.max(`${lowest}`.length, `${most}`.length);
  return { size, valueWidth: widthUpTo(highest), numberWidth: widthUpTo(highest + size), rows };
}

/** What can be left out of a picture. `labels` are its words: on bands and arcs, and the verdict. */
export type Part = "pointers" | "arcs" | "bands" | "rows" | "indices" | "labels" | "overview";

export interface Layout {
  shows(this: void, part: Part): boolean;
  /** Where the room for the arcs begins. */
  headroom: number;
  /** Each with its top. */
  insets: [Inset, number][];
  width: number;
  height: number;
  /** How many cells are in view, and whether that is fewer than all. */
  cells: number;
  windowed: boolean;
  /** The left edge of the first cell's column, and the width of a column. */
  left: number;
  pitch: number;
  cellTop: number;
  cellWidth: number;
  cellHeight: number;
  bandBottom: number;
  rowPitch: number;
  /** Row names go to the left of the rows where there is room, and otherwise above them. */
  namesBeside: boolean;
  pointerTop: number;
  overviewTop: number;
}

/** The width of a character, as a share of the font size. */
export const MONO_WIDTH = 0.61;
export const SANS_WIDTH = 0.56;
export const STRAY_WIDTH = 34;
/** Room at the top for a label or the verdict. */
const LABEL_HEIGHT = 34;
const OVERVIEW_HEIGHT = 42;

/** WCAG's smallest target. */
const NARROWEST_PITCH = 24;
const WIDEST_PITCH = 96;

/** Rows take their height from the arcs. */
function arcRoomAt(width: number, rows: number): number {
  return rows > 0 ? clamp(width * 0.05, 38, 56) : clamp(width * 0.08, 50, 90);
}

export function layoutFor(width: number, extent: Extent, hidden: readonly string[] = []): Layout {
  const { size, valueWidth, numberWidth, nameWidth = 0, hasStray, unused = [] } = extent;
  const shows = (part: Part): boolean => ![...hidden, ...unused].includes(part);
  const rows = shows("rows") ? extent.rows : 0;
  const below = (shows("rows") && extent.below) || [];
  const roomy = width >= 560;
  const margin = hasStray ? STRAY_WIDTH + 8 : roomy ? 20 : 4;
  const gutter = roomy && rows > 0 ? clamp(nameWidth * 8 - 6, 62, 160) : 0;
  const room = width - 2 * margin - gutter;

  // Indices and rows are in smaller type.
  const smallWidth = rows > 0 ? numberWidth : String(size - 1).length;
  const tightest = Math.max(NARROWEST_PITCH, valueWidth * 8.4 + 12, smallWidth * 7.4 + 8);
  const windowed = size * tightest > room && size > 1;
  const comfortable = Math.max(tightest + 7, width > 1000 ? 58 : roomy ? 46 : 34);
  const cells = windowed ? clamp(Math.floor(room / comfortable), 1, size - 1) : size;
  const pitch = Math.min(room / cells, Math.max(WIDEST_PITCH, valueWidth * 15));

  const cellWidth = pitch - clamp((pitch - tightest) * 0.34 + 5, 5, 24);
  const above = shows("labels") ? extent.above : undefined;
  const headroom = shows("labels") ? LABEL_HEIGHT + (above?.height ?? 0) : 0;
  const tallest = headroom ? clamp(width * 0.06, 40, 62) : clamp(width * 0.04, 30, 40);
  const cellHeight = Math.min(Math.max(cellWidth * 1.1, 36), tallest);
  const arcRoom = above
    ? 26
    : shows("arcs") && headroom
      ? arcRoomAt(width, rows + below.length)
      : 40;
  const cellBottom = headroom + arcRoom + tallest;
  const bandBottom =
    cellBottom + 7 + (shows("indices") ? 16 : 0) + (shows("bands") && headroom ? 25 : 0);
  const rowPitch = roomy ? 28 : 36;
  const pointerTop = bandBottom + 5 + rows * rowPitch;
  const insets: Layout["insets"] = above ? [[above, LABEL_HEIGHT]] : [];
  let overviewTop = pointerTop + (shows("pointers") ? 40 : 0);
  for (const inset of below) {
    insets.push([inset, overviewTop]);
    overviewTop += inset.height;
  }
  return {
    shows,
    headroom,
    insets,
    width,
    height: overviewTop + (windowed && shows("overview") ? OVERVIEW_HEIGHT : 0),
    cells,
    windowed,
    left: clamp((width - cells * pitch) / 2, margin + gutter, width),
    pitch,
    cellTop: cellBottom - cellHeight,
    cellWidth,
    cellHeight,
    bandBottom,
    rowPitch,
    namesBeside: roomy,
    pointerTop,
    overviewTop,
  };
}

/** A layout with one scene's window in it. */
export interface Placed extends Layout {
  scene: Scene;
  /** The last cell in view, and the right edge of its column. */
  last: number;
  right: number;
  /** The middle of a cell's column, in view or not. */
  x(cell: number): number;
  inView(cell: number): boolean;
}

export function place(layout: Layout, scene: Scene): Placed {
  const last = scene.first + scene.values.length - 1;
  return {
    ...layout,
    scene,
    last,
    right: layout.left + scene.values.length * layout.pitch,
    x: (cell) => layout.left + (cell - scene.first + 0.5) * layout.pitch,
    inView: (cell) => cell >= scene.first && cell <= last,
  };
}
