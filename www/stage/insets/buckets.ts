/** Draws the groups of equal values as buckets, each with the indices that it still holds. */
import type { Bucket, Groups } from "#generated/glue.js";
import type { Inset, Placed } from "../layout.js";
import { type Shape, shape } from "../shape.js";
import {
  MARGIN,
  caption,
  chip,
  fromCell,
  leftFor,
  listItems,
  lookOf,
  monoWidth,
  pinned,
} from "./chip.js";

const [HEIGHT, CHIP_HEIGHT, GAP, PADDING] = [56, 24, 3, 5];
/** Between buckets, and for the count of those left out at each end. */
const [SPACING, COUNT_WIDTH] = [9, 30];
const [MOST_CHIPS, NARROWEST] = [6, 42];

/** From the first bucket to the last that fit in the room, with the current one among them. */
function fitting(widths: number[], current: number, room: number): [number, number] {
  let [first, used] = [0, 0];
  for (const [at, width] of widths.entries()) {
    if (used + width > room && at > first) {
      if (current < at) return [first, at];
      [first, used] = [at, 0];
    }
    used += width + SPACING;
  }
  return [first, widths.length];
}

function drawBucket(
  at: Placed,
  bucket: Bucket,
  x: number,
  top: number,
  width: number,
  pitch: number,
): Shape[] {
  const { value, length, size, isCurrent, items } = bucket;
  const [key, y, depth] = [`bucket ${value}`, top + 4, CHIP_HEIGHT + 2 * PADDING - 2];
  const isEmptied = length === 0 && size > 0;
  const cup = `v${depth - 7}q0 7 7 7h${width - 14}q7 0 7 -7v${7 - depth}`;
  const stroke = isCurrent ? "accent" : isEmptied ? "outline" : "settled";
  const chips = items.flatMap((item, slot) => {
    const box = {
      x: x + PADDING + slot * pitch,
      y: y + 3,
      width: pitch - GAP,
      height: CHIP_HEIGHT,
    };
    return fromCell(at, item, box, chip(`${key} ${item.id}`, box, lookOf(at, item), item.text, 13));
  });
  const more = length - items.length;
  return [
    shape(
      "sign",
      key,
      { x, y },
      { stroke, strokeWidth: isCurrent ? 2.5 : 1.5, dash: isEmptied ? "3 4" : undefined },
      cup,
    ),
    caption(`${key}:value`, x + width / 2, y + depth + 15, `${value}`, {
      fill: isCurrent ? "accent" : isEmptied ? "muted" : "text",
      fontSize: 13,
      weight: 650,
    }),
    ...chips,
    ...(isEmptied
      ? [caption(`${key}:empty`, x + width / 2, y + 19, "empty", { fontSize: 11 })]
      : []),
    ...(more > 0
      ? [
          caption(`${key}:more`, x + width - PADDING, y + 19, `+${more}`, {
            anchor: "end",
            mono: true,
            fontSize: 11,
          }),
        ]
      : []),
  ];
}

function drawGroups(at: Placed, { name, buckets }: Groups, top: number): Shape[] {
  const pitch = Math.max(22, monoWidth(`${at.scene.size - 1}`, 12) + 8) + GAP;
  const widths = buckets.map(({ size, value }) => {
    const count = size > MOST_CHIPS ? monoWidth(`+${size}`, 11) + GAP : 0;
    const inside = Math.min(size, MOST_CHIPS) * pitch - GAP + count + 2 * PADDING;
    return Math.max(inside, monoWidth(`${value}`, 13), NARROWEST);
  });
  const earliest = at.namesBeside ? MARGIN + monoWidth(name, 13) + 8 : 6;
  // As wide as they would be if each cell in view had its own, so that they never move.
  const left = leftFor(at, at.scene.values.length * (NARROWEST + SPACING), earliest);
  const all = widths.reduce((sum, width) => sum + width + SPACING, -SPACING);
  const isCrowded = left + all > at.width - 4;
  const room = at.width - 4 - left - (isCrowded ? COUNT_WIDTH : 0);
  const [first, end] = fitting(
    widths,
    buckets.findIndex(({ isCurrent }) => isCurrent),
    room,
  );

  let x = left;
  const shapes = buckets.slice(first, end).flatMap((bucket, offset) => {
    const width = widths[first + offset] ?? 0;
    x += width + SPACING;
    return drawBucket(at, bucket, x - width - SPACING, top, width, pitch);
  });
  const others = buckets.length - (end - first);
  const named = { fill: "text", mono: true, fontSize: 13, anchor: "end" } as const;
  return pinned([
    ...shapes,
    ...(at.namesBeside ? [caption("groups", left - 8, top + 24, name, named)] : []),
    ...(others > 0
      ? [caption("groups:more", x - 4, top + 24, `+${others}`, { anchor: "start" })]
      : []),
  ]);
}

function describe({ name, buckets }: Groups): string {
  const each = buckets.map(({ value, items, length }) =>
    length > 0
      ? `The value ${value} is at ${listItems(items, length)}.`
      : `The group of ${value} is empty.`,
  );
  return [`${name}:`, ...(each.length > 0 ? each : ["none yet."])].join(" ");
}

export function bucketsInset(): Inset {
  return {
    height: HEIGHT,
    draw: (at, top) => (at.scene.insets.groups ? drawGroups(at, at.scene.insets.groups, top) : []),
    describe: ({ insets }) => (insets.groups ? describe(insets.groups) : ""),
  };
}
