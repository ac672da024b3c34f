/** Draws the strip that shows a long array whole: its bands, the action, and the part in view. */
import type { Stripe } from "#generated/glue.js";
import { clamp, grouped } from "../common/index.js";
import { TONES } from "./cells.js";
import type { Layout, Placed } from "./layout.js";
import { inkOf } from "./pointers.js";
import { type Colour, type Shape, shape } from "./shape.js";

const HEIGHT = 16;
const OVERVIEW_MARGIN = 12;

/** How many bands the strip can tell apart. */
export function resolutionOf({ width }: Layout): number {
  return Math.round(width / 8);
}

export function drawOverview(at: Placed, stripes: Stripe[]): Shape[] {
  const { size, first, focus, pointers } = at.scene;
  const length = at.width - 2 * OVERVIEW_MARGIN;
  const y = at.overviewTop + 6;
  const x = (cell: number): number => OVERVIEW_MARGIN + (Math.min(cell, size) / size) * length;
  const span = (
    from: number,
    to: number,
  ): { x: number; y: number; width: number; height: number } => ({
    x: x(from),
    y,
    width: Math.max(x(to + 1) - x(from), 1),
    height: HEIGHT,
  });

  const bands = stripes.flatMap(({ first, last, tone }) => {
    const pose = span(first, last);
    const fill = tone === "fresh" ? "accent-faint" : tone === "plain" ? "border" : TONES[tone].fill;
    const stripe = shape("box", `stripe${first}`, pose, { fill });
    if (tone !== "dense" && tone !== "blocked") return [stripe];
    const hatch = (
      tone === "dense" ? `v${HEIGHT - 2}m4 ${2 - HEIGHT}` : `l5 ${HEIGHT - 2}m4 ${2 - HEIGHT}`
    ).repeat(pose.width / (tone === "dense" ? 4 : 9));
    const stroke = tone === "dense" ? "trail" : "danger";
    return [
      stripe,
      shape(
        "sign",
        `hatch${first}`,
        { x: pose.x + 2, y: y + 1 },
        { stroke, strokeWidth: 0.7 },
        hatch,
      ),
    ];
  });

  const tick = (name: string, cell: number, stroke: Colour): Shape =>
    shape(
      "sign",
      `tick:${name}`,
      { x: x(cell + 0.5), y },
      { stroke, strokeWidth: 2 },
      `v${HEIGHT}`,
    );
  const ticks = [
    tick("", focus, "accent"),
    ...(at.shows("pointers") ? pointers : []).map(({ name, cell }) =>
      tick(name, cell, inkOf(at.scene, name)),
    ),
  ];

  const viewWidth = Math.max(x(at.last + 1) - x(first), 10);
  const viewLeft = (x(first) + x(at.last + 1) - viewWidth) / 2;
  const view = `h${viewWidth}v${HEIGHT + 6}h-${viewWidth}z`;
  const caption = `cells ${grouped(first)}–${grouped(at.last)} of ${grouped(size)}`;
  const half = caption.length * 3.1 + 4;
  const captionAt = {
    x: clamp(viewLeft + viewWidth / 2, half, at.width - half),
    y: y + HEIGHT + 17,
  };
  return [
    shape("band", "overview", span(0, size), { fill: "plain", stroke: "border", radius: 2 }),
    ...bands,
    ...ticks,
    shape("sign", "view", { x: viewLeft, y: y - 3 }, { stroke: "text", strokeWidth: 1.5 }, view),
    shape("text", "view:", captionAt, { fill: "muted", fontSize: 11 }, caption),
  ].map((item) => ({ ...item, fixed: true }));
}
