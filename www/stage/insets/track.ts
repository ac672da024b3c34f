/** Draws a path on a line of its own, under the cells that it stands on, with a bar for its reach. */
import type { Track, Waypoint } from "#generated/glue.js";
import { clamp } from "../../common/index.js";
import { CELLS, type Inked } from "../cells.js";
import { type Inset, type Placed, SANS_WIDTH } from "../layout.js";
import { type Shape, shape } from "../shape.js";
import { caption, chip, pinned } from "./chip.js";

const [HEIGHT, CAPTION, LINE, TALLEST_HOP] = [68, 14, 50, 18];

const inkOf = ({ isActive }: Track): "accent" | "settled" => (isActive ? "accent" : "settled");
const radiusAt = (at: Placed): number => clamp(at.pitch / 2 - 3, 8, 11);
/** What goes on out of view runs off the edge. */
const xOf = (at: Placed, cell: number): number =>
  at.inView(cell) ? at.x(cell) : cell > at.last ? at.width + 40 : -40;

function lookOf(track: Track, { kind }: Waypoint): Inked {
  const ink = inkOf(track);
  if (kind === "failed") return CELLS.failed;
  return kind === "current"
    ? { fill: ink, stroke: ink, ink: "surface" }
    : { fill: "surface", stroke: ink, strokeWidth: 1.8, ink };
}

function drawDot(
  at: Placed,
  key: string,
  cell: number,
  y: number,
  look: Inked,
  text: string,
): Shape[] {
  if (!at.inView(cell)) return [];
  const radius = radiusAt(at);
  const box = { x: at.x(cell) - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return chip(`${key}:${cell}`, box, { ...look, radius }, text, 12);
}

/** Each dot has the number of the turn that leads to it. */
function drawPath(at: Placed, track: Track, key: string, y: number): Shape[] {
  const { waypoints, dropped } = track;
  const [replaced] = dropped;
  // Of several turns that end on one cell, the dot is the last one's.
  const dots = new Map(waypoints.map((waypoint, turn) => [waypoint.cell, { waypoint, turn }]));
  const stops = [...dots.values()].flatMap(({ waypoint, turn }) => {
    const { cell, kind } = waypoint;
    const dot = drawDot(at, key, cell, y, lookOf(track, waypoint), turn > 0 ? `${turn}` : "");
    if (kind !== "current" || replaced === undefined) return dot;
    return dot.map((item): Shape => ({ ...item, offset: [xOf(at, replaced) - at.x(cell), 0] }));
  });
  const ghosts = [...new Set(dropped)]
    .filter((cell) => !dots.has(cell))
    .flatMap((cell) => drawDot(at, key, cell, y, CELLS.unknown, "×"));
  const hops = waypoints.slice(1).flatMap(({ cell, kind }, turn) => {
    const x = xOf(at, waypoints[turn]?.cell ?? 0);
    const width = xOf(at, cell) - x;
    const pose = { x, y: y - radiusAt(at), width, height: Math.min(6 + width / 14, TALLEST_HOP) };
    const look =
      kind === "failed" ? ({ stroke: "danger", dash: "5 5" } as const) : { stroke: inkOf(track) };
    const strokeWidth = kind === "plain" ? 1.5 : 2.5;
    return width > 0 ? shape("arc", `${key}:hop${turn}`, pose, { ...look, strokeWidth }) : [];
  });
  return [...ghosts, ...stops, ...hops];
}

function drawTrack(at: Placed, track: Track, key: string, top: number): Shape[] {
  const { name, summary, reach, isActive } = track;
  const [y, half, left] = [top + LINE, radiusAt(at) + 3, at.left + 4];
  const bar = (part: string, from: number, to: number, look: Shape["look"]): Shape => {
    const pose = { x: from, y: y - half, width: to - from, height: 2 * half };
    return shape("band", `${key}:${part}`, pose, { ...look, radius: half });
  };
  const [start, ink] = [xOf(at, 0) - half, inkOf(track)];
  const fill = isActive ? "accent-soft" : "even";
  const words = { anchor: "start", fontSize: 14 } as const;
  return [
    bar("line", start, xOf(at, at.scene.size - 1) + half, { fill: "plain" }),
    ...(reach === null ? [] : [bar("reach", start, xOf(at, reach) + half, { fill, stroke: ink })]),
    ...pinned([
      caption(`${key}:name`, left, top + CAPTION, name, { ...words, fill: ink, weight: 650 }),
      caption(
        `${key}:summary`,
        left + name.length * 14 * SANS_WIDTH + 12,
        top + CAPTION,
        summary,
        words,
      ),
    ]),
    ...drawPath(at, track, key, y),
  ];
}

function describe({ name, summary, waypoints }: Track): string {
  return `${name}: ${summary.replace(" ·", ",")}. Stops: ${waypoints.map(({ cell }) => cell).join(", ")}.`;
}

export function trackInset(index: number): Inset {
  return {
    height: HEIGHT,
    draw(at, top) {
      const track = at.scene.insets.tracks[index];
      return track ? drawTrack(at, track, `track${index}`, top) : [];
    },
    describe: ({ insets }) =>
      insets.tracks
        .slice(index, index + 1)
        .map(describe)
        .join(),
  };
}
