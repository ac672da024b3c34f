/** Draws intervals as bars, in lanes over the points that they cover. */
import type { Bar, BarKind, Lanes, Scene } from "#generated/glue.js";
import { clamp } from "../../common/index.js";
import type { Inked } from "../cells.js";
import { type Inset, type Layout, type Placed, SANS_WIDTH, place } from "../layout.js";
import { type Pose, type Shape, shape } from "../shape.js";
import { MARGIN, caption, pinned } from "./chip.js";

/** What the lanes may take, unless that would make their bars too thin for a label. */
const USUAL_HEIGHT = 160;
const [WIDEST_PITCH, NARROWEST_LABELLED, THIN_HEIGHT] = [25, 16, 110];
const MOST_LABELLED = 12;
/** Where bars are thin, those that stand out move down into lanes of full size. */
const [FULL_LANES, FULL_PITCH] = [3, 22];

const BARS: Record<BarKind, Inked> = {
  unread: { fill: "surface", stroke: "outline", dash: "3 3", ink: "muted" },
  kept: { fill: "even", stroke: "trail", ink: "settled" },
  dropped: { fill: "plain", stroke: "border", ink: "muted" },
  leading: { fill: "accent-soft", stroke: "accent", strokeWidth: 2, dash: "6 4", ink: "accent" },
  current: { fill: "accent", stroke: "accent", ink: "surface" },
  compared: { fill: "surface", stroke: "settled", strokeWidth: 3, ink: "settled" },
  chosen: { fill: "success-soft", stroke: "success", strokeWidth: 2.5, ink: "success" },
};
const THIN = { unread: "outline", kept: "trail", dropped: "border" } as const;

const standsOut = ({ kind }: Bar): boolean => !(kind in THIN);
const spanOf = ({ label, first, last }: Bar): string => `${label}: ${first} to ${last}`;

function drawBar(
  at: Placed,
  bar: Bar,
  left: number,
  right: number,
  y: number,
  height: number,
): Shape[] {
  const { id, kind, label, number } = bar;
  const pose = { x: left, y, width: right - left, height };
  if (height < NARROWEST_LABELLED - 3)
    return [
      shape("box", `bar${id}`, pose, { fill: THIN[kind as keyof typeof THIN], radius: height / 2 }),
    ];
  const [from, to] = [Math.max(left, 0), Math.min(right, at.width)];
  const fontSize = clamp(height * 0.66, 11, 16);
  const fits = (text: string): boolean => text.length * fontSize * SANS_WIDTH + 4 < to - from;
  const text = [spanOf(bar), label, `${number ?? ""}`].find(fits) ?? "";
  const ink = { fill: BARS[kind].ink, fontSize, weight: 600 };
  return [
    shape("box", `bar${id}`, pose, { ...BARS[kind], radius: Math.min(height / 2, 8) }),
    caption(`bar${id}:`, (from + to) / 2, y + height / 2 + fontSize * 0.36, text, ink),
  ];
}

/** Lines from a bar down to the points at its ends, and to the cell that it spreads from. */
function drawDrops(at: Placed, { id, first, last, cell, kind }: Bar, from: number): Shape[] {
  const drops = { first, last, cell };
  return Object.entries(drops).flatMap(([end, point]) => {
    if (point === null || !at.inView(point) || (end !== "cell" && point === cell)) return [];
    const look = end === "cell" ? { strokeWidth: 2.5 } : { strokeWidth: 1.3, dash: "2 4" };
    const pose = { x: at.x(point), y: from, height: at.cellTop - from };
    return shape("link", `bar${id}:${end}`, pose, {
      stroke: BARS[kind].stroke,
      upright: true,
      ...look,
    });
  });
}

/** In a cover with none to spare no three overlap, so two lanes hold the chosen and one the rest. */
function fullLanes(bars: Bar[]): Map<Bar, number> {
  const ends: number[] = [];
  const place = (bar: Bar): [Bar, number] => {
    const free = ends.findIndex((end) => end <= bar.first);
    const lane = Math.min(free < 0 ? ends.length : free, FULL_LANES);
    ends[lane] = Math.max(bar.last, bar.first + 0.5);
    return [bar, lane];
  };
  return new Map(
    bars
      .filter(standsOut)
      .sort((a, b) => a.first - b.first)
      .map(place),
  );
}

/** They follow a caption, with the current one among those that fit. */
function drawPastEnd(at: Placed, bars: Bar[], top: number): Shape[] {
  const [words, pitch] = ["Past the end:", at.namesBeside ? 132 : 62];
  const slots = Math.max(Math.floor((at.width - 2 * MARGIN - 120) / pitch), 1);
  const first = Math.floor(Math.max(bars.findIndex(standsOut), 0) / slots) * slots;
  const shown = bars.slice(first, first + slots);
  const more = bars.length - shown.length;
  const left = at.width - MARGIN - (more > 0 ? 32 : 0) - shown.length * pitch;
  return pinned([
    caption("past", left - 4, top + 13, words, { anchor: "end" }),
    ...shown.flatMap((bar, slot) =>
      drawBar(at, bar, left + slot * pitch + 4, left + (slot + 1) * pitch, top, FULL_PITCH - 4),
    ),
    ...(more > 0
      ? [caption("past:more", at.width - MARGIN, top + 13, `+${more}`, { anchor: "end" })]
      : []),
  ]);
}

function describe({ bars, pastEnd, leftOut }: Lanes): string {
  const all = [...bars, ...pastEnd];
  const names: Partial<Record<BarKind, string>> = {
    current: "Being read",
    compared: "Compared with",
    leading: "Best so far",
    chosen: "Chosen",
  };
  const marked = Object.entries(names).flatMap(([kind, name]) => {
    const found = all.filter((bar) => bar.kind === kind);
    return found.length > 0 ? `${name}: ${found.map(spanOf).join(", ")}.` : [];
  });
  const rest = all.filter((bar) => !standsOut(bar));
  const others =
    rest.length + leftOut > MOST_LABELLED * 2
      ? `${rest.length + leftOut} more`
      : rest.map(spanOf).join(", ");
  return [...marked, ...(others ? [`Intervals: ${others}.`] : [])].join(" ");
}

export function lanesInset({ count, pastEnd }: Lanes): Inset {
  const isThin = count > MOST_LABELLED;
  const pitch = isThin
    ? Math.round(clamp(THIN_HEIGHT / count, 2, 8))
    : clamp(USUAL_HEIGHT / count, NARROWEST_LABELLED, WIDEST_PITCH);
  const full = isThin ? FULL_LANES * FULL_PITCH : 0;
  const height = count * pitch + full + (pastEnd.length > 0 ? FULL_PITCH : 0);

  function draw(at: Placed, top: number): Shape[] {
    const { bars = [], pastEnd = [], leftOut = 0 } = at.scene.insets.lanes ?? {};
    const lifted = isThin ? fullLanes(bars) : undefined;
    const shapes = bars.flatMap((bar) => {
      const [{ first, last, lane }, fullLane] = [bar, lifted?.get(bar)];
      const [own, above] =
        fullLane === undefined
          ? [pitch, full + ((lane ?? 0) + 1) * pitch]
          : [FULL_PITCH, (fullLane + 1) * FULL_PITCH];
      const [y, thickness] = [top + height - above, own - clamp(own / 6, 1, 4)];
      // Bars that meet at a point keep apart, and one that is only a point still shows.
      const inset = first === last ? -Math.min(11, at.pitch / 2 - 1) : 1.5;
      const left = first < at.scene.first ? -16 : at.x(first) + inset;
      const right = Math.min(at.x(last) - inset, at.width + 16);
      const hasDrops = bar.kind === "current" || bar.kind === "chosen";
      return [
        ...drawBar(at, bar, left, right, y, thickness),
        ...(hasDrops ? drawDrops(at, bar, y + thickness) : []),
      ];
    });
    const unseen = caption("left out", MARGIN, top - 4, `${leftOut} more not drawn`, {
      anchor: "start",
    });
    return [
      ...shapes,
      ...(pastEnd.length > 0 ? drawPastEnd(at, pastEnd, top) : []),
      ...(leftOut > 0 ? pinned([unseen]) : []),
    ];
  }

  return { height, draw, describe: ({ insets }) => (insets.lanes ? describe(insets.lanes) : "") };
}

/** Where each bar in view is drawn, so that a control can be laid over it. */
export function barsIn(layout: Layout, scene: Scene): { bar: Bar; pose: Pose }[] {
  const shapes = layout.insets.flatMap(([inset, top]) => inset.draw(place(layout, scene), top));
  const poses = new Map(shapes.map(({ key, pose }) => [key, pose]));
  return (scene.insets.lanes?.bars ?? []).flatMap((bar) => {
    const pose = poses.get(`bar${bar.id}`);
    return pose ? { bar, pose } : [];
  });
}
