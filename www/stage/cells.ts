/** Draws the array itself: its bands, cells, and the rows beneath. */
import type { Band, MarkKind, Tone } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import { MONO_WIDTH, type Placed, SANS_WIDTH } from "./layout.js";
import { type Colour, type Look, type Shape, shape } from "./shape.js";

export type Inked = Look & { ink: Colour };

export const TONES: Record<Tone, Inked> = {
  even: { fill: "even", ink: "settled" },
  odd: { fill: "odd", ink: "settled" },
  dense: { fill: "even", ink: "settled" },
  plain: { fill: "plain", ink: "muted" },
  fresh: { fill: "accent-soft", stroke: "accent", strokeWidth: 1.5, dash: "6 4", ink: "accent" },
  blocked: { fill: "danger-soft", stroke: "danger", dash: "2 4", ink: "danger" },
};

export const CELLS: Record<MarkKind | "known" | "unknown", Inked> = {
  unknown: { fill: "surface", stroke: "outline", dash: "3 3", ink: "muted" },
  known: { fill: "surface", stroke: "trail", ink: "text" },
  current: { fill: "accent", stroke: "accent", ink: "surface" },
  compared: { fill: "surface", stroke: "settled", strokeWidth: 3, ink: "settled" },
  stop: { fill: "success-soft", stroke: "success", strokeWidth: 2.5, ink: "success" },
  failed: { fill: "surface", stroke: "danger", strokeWidth: 2.5, dash: "6 3", ink: "danger" },
};

/** The fullest form of a label that fits: whole, its first part, or that part a word to a line. */
function fitted(label: string, room: number): [string[], number] {
  const [head = ""] = label.split(" · ");
  const fits = (text: string, size: number): boolean => text.length * size * SANS_WIDTH <= room;
  for (const [text, size] of [
    [label, 13],
    [label, 11],
    [head, 13],
    [head, 11],
  ] as const) {
    if (fits(text, size)) return [[text], size];
  }
  const [first = "", ...rest] = head.split(" ");
  if (!fits(first, 9.5)) return [[], 0];
  const second = rest.join(" ");
  if (second && fits(second, 7.6)) return [[first, second], 11];
  return [/^\d/.test(first) || !second ? [first] : [], 10];
}

function drawBand(at: Placed, band: Band): Shape[] {
  const { pitch, scene, bandBottom } = at;
  // A band that goes on out of view runs off the edge.
  const left = band.first < scene.first ? -16 : at.x(band.first) - pitch / 2 + 1;
  const right = band.last > at.last ? at.width + 16 : at.x(band.last) + pitch / 2 - 1;
  const y = at.cellTop - 7;
  const key = `band${band.first}`;
  const look = { ...TONES[band.tone], radius: Math.min(13, pitch / 3.4) };

  const [from, to] = [Math.max(left, at.left), Math.min(right, at.right)];
  const [lines, size] = fitted(at.shows("labels") ? band.label : "", to - from);
  const labels = lines.filter(Boolean).map((line, index) => {
    const pose = { x: (from + to) / 2, y: bandBottom - (lines.length > 1 ? 17 - index * 10 : 10) };
    const fontSize = Math.min(index > 0 ? 9.5 : size, (to - from) / (line.length * SANS_WIDTH));
    return shape("text", `${key}:${index}`, pose, { fill: look.ink, fontSize, weight: 600 }, line);
  });
  return [
    shape("band", key, { x: left, y, width: right - left, height: bandBottom - y }, look),
    ...labels,
  ];
}

function drawCell(at: Placed, cell: number, value: number): Shape[] {
  const { scene, cellTop, cellWidth, cellHeight } = at;
  const valueSize = Math.min(cellHeight * 0.46, (cellWidth - 6) / (String(value).length * 0.65));
  const x = at.x(cell);
  const band = scene.bands.find(({ first, last }) => first <= cell && cell <= last);
  const mark = scene.marks.find((mark) => mark.cell === cell);
  const isKnown = !at.shows("bands") || (band && band.tone !== "blocked");
  const look = CELLS[mark?.kind ?? (isKnown ? "known" : "unknown")];
  const box = { x: x - cellWidth / 2, y: cellTop, width: cellWidth, height: cellHeight };
  const middle = { x, y: cellTop + cellHeight / 2 + valueSize * 0.36 };
  const under = { x, y: cellTop + cellHeight + 16 };
  const indexSize = at.pitch > 60 ? 12 : 11;
  return [
    shape("box", `cell${cell}`, box, { ...look, radius: Math.min(10, cellWidth / 4) }),
    shape(
      "text",
      `value${cell}`,
      middle,
      { fill: look.ink, fontSize: valueSize, weight: 650 },
      `${value}`,
    ),
    shape(
      "text",
      `index${cell}`,
      under,
      { fill: "muted", fontSize: indexSize, mono: true },
      `${cell}`,
    ),
  ].slice(0, at.shows("indices") ? 3 : 2);
}

function drawRows(at: Placed): Shape[] {
  const { scene, namesBeside, pitch } = at;
  const width = Math.max(at.cellWidth, pitch - 8);
  return scene.rows.flatMap(({ name, values, written, read }, row) => {
    const y = at.bandBottom + (row + 1) * at.rowPitch - 22;
    const label = shape(
      "text",
      `row ${name}`,
      namesBeside ? { x: at.left - 6, y: y + 16 } : { x: at.left + 2, y: y - 3 },
      {
        fill: "text",
        fontSize: namesBeside ? 13 : 11,
        mono: true,
        anchor: namesBeside ? "end" : "start",
      },
      name,
    );
    const track = { x: at.left, y, width: at.right - at.left, height: 23 };
    const furniture = [
      label,
      shape("band", `row ${name}:track`, track, { fill: "plain", radius: 6 }),
    ];

    const box = (key: string, from: number, to: number, look: Look): Shape => {
      const pose = { x: at.x(from) - width / 2, y, width: (to - from) * pitch + width, height: 23 };
      return shape("box", `row ${name}:${key}`, pose, { ...look, radius: 6 });
    };
    const [from, to] = [values.findIndex(Boolean), values.findLastIndex(Boolean)];
    const entries =
      from < 0 ? [] : [box("filled", scene.first + from, scene.first + to, { stroke: "trail" })];
    if (read !== null && at.inView(read))
      entries.push(box("read", read, read, { stroke: "settled", strokeWidth: 2.5 }));
    if (written !== null && at.inView(written))
      entries.push(box("written", written, written, CELLS.current));

    values.forEach((text, offset) => {
      const cell = scene.first + offset;
      const fill = cell === written ? "surface" : cell === read ? "settled" : "text";
      const fontSize = clamp((width - 3) / (text.length * MONO_WIDTH), 9, text === "∞" ? 17 : 14);
      const look = { fill, fontSize, weight: fill === "text" ? 400 : 700, mono: true } as const;
      const pose = { x: at.x(cell), y: y + 11.5 + fontSize * 0.35 };
      if (text) entries.push(shape("text", `row ${name}:${cell}`, pose, look, text));
    });
    return [...furniture.map((item) => ({ ...item, fixed: true })), ...entries];
  });
}

export function drawCells(at: Placed): Shape[] {
  const { bands, values, first } = at.scene;
  return [
    ...(at.shows("bands") ? bands.flatMap((band) => drawBand(at, band)) : []),
    ...values.flatMap((value, offset) => drawCell(at, first + offset, value)),
    ...(at.shows("rows") ? drawRows(at) : []),
  ];
}
