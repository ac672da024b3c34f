/** Draws a queue, a stack or a heap in its own order, with a line from each item to its cell. */
import type { Item, Strip, StripKind } from "#generated/glue.js";
import { clamp } from "../../common/index.js";
import type { Inset, Placed } from "../layout.js";
import { type Shape, shape } from "../shape.js";
import {
  MARGIN,
  caption,
  chip,
  fromCell,
  hasLeft,
  leftFor,
  listItems,
  lookOf,
  monoWidth,
  pinned,
} from "./chip.js";

const [HEIGHT, CHIP_HEIGHT, GAP, PADDING] = [58, 30, 5, 4];
/** It stays in one place, and is centred when it has this many slots. */
const USUAL_SLOTS = 6;

const ENDS: Record<StripKind, [first: string, last: string]> = {
  queue: ["front", "back"],
  stack: ["bottom", "top"],
  heap: ["top", ""],
};

/** What fills each slot: an item, or the number of items that there is no room for. */
function fill({ items, length }: Strip, slots: number): (Item | number)[] {
  const inside = items.filter((item) => !hasLeft(item));
  if (inside.length === length && length <= slots) return inside;
  const back = inside.slice(slots > 6 ? -2 : -1);
  const front = inside.filter(({ place }, at) => place === at).slice(0, slots - back.length - 1);
  return [...front, length - front.length - back.length, ...back];
}

function drawItem(
  at: Placed,
  key: string,
  item: Item,
  x: number,
  y: number,
  width: number,
  hasTie: boolean,
): Shape[] {
  const [box, look] = [{ x, y, width, height: CHIP_HEIGHT }, lookOf(at, item)];
  const [frame, text] = chip(key, box, look, item.text, 15) as [Shape, Shape];
  const shapes = [frame, text];
  if (item.detail) {
    text.pose.y = y + 13.5;
    text.look.fontSize = Math.min(text.look.fontSize ?? 0, 13);
    shapes.push(
      caption(`${key}:detail`, x + width / 2, y + 25.5, item.detail, {
        fill: look.ink,
        fontSize: 11,
        mono: true,
      }),
    );
  }
  const flying = fromCell(at, item, box, shapes);
  if (!hasTie || item.cell === null || !at.inView(item.cell)) return flying;
  const [start, top] = [at.x(item.cell), at.pointerTop - 4];
  const pose = { x: start, y: top, width: x + width / 2 - start, height: y - top };
  const stroke = item.state === "waiting" ? "trail" : look.stroke;
  const dash = hasLeft(item) ? "3 4" : undefined;
  return [
    shape("link", `${key}:tie`, pose, { stroke, strokeWidth: 1.3, dash, upright: true }),
    ...flying,
  ];
}

function drawStrip(at: Placed, strip: Strip, top: number, index: number): Shape[] {
  const { name, kind, items, length } = strip;
  const widths = items.flatMap(({ text, detail }) => [
    monoWidth(text, 14),
    monoWidth(detail ?? "", 11),
  ]);
  const width = clamp(Math.max(0, ...widths) + 12, at.namesBeside ? 44 : 32, at.width / 6);
  const pitch = width + GAP;
  // There is a slot outside each end, for an item that has just left.
  const nameRoom = at.namesBeside ? monoWidth(name, 13) + 8 : 0;
  const earliest = (at.namesBeside ? MARGIN : 0) + nameRoom + pitch + PADDING + 4;
  const left = leftFor(at, USUAL_SLOTS * pitch, earliest);
  const room = Math.floor((at.width - left - (at.namesBeside ? MARGIN : 0)) / pitch) - 1;
  const filled = fill(strip, Math.max(room, 3));
  const slots = Math.max(filled.length, Math.min(room, USUAL_SLOTS));
  const [y, right] = [top + 8, left + slots * pitch - GAP];

  const seen = new Map<number, number>();
  const draw = (item: Item, x: number): Shape[] => {
    const repeats = seen.get(item.id) ?? 0;
    seen.set(item.id, repeats + 1);
    // A second strip's lines would run through the first.
    return drawItem(at, `strip${index} ${item.id}.${repeats}`, item, x, y, width, index === 0);
  };
  const gone = items
    .filter(hasLeft)
    .flatMap((item) =>
      draw(
        item,
        item.state === "leftFront" ? left - pitch - PADDING - 2 : right + GAP + PADDING + 2,
      ),
    );
  const inside = filled.flatMap((item, slot) => {
    const x = left + slot * pitch;
    if (typeof item !== "number") return draw(item, x);
    const fontSize = Math.min(12, pitch / monoWidth(`+${item}`, 1));
    return caption(`strip${index}:more`, x + width / 2, y + 19, `+${item}`, {
      fontSize,
      mono: true,
    });
  });

  const [first, last] = ENDS[kind];
  const under = y + CHIP_HEIGHT + PADDING + 12;
  const track = {
    x: left - PADDING,
    y: y - PADDING,
    width: right - left + 2 * PADDING,
    height: CHIP_HEIGHT + 2 * PADDING,
  };
  const named = { fill: "text", mono: true, fontSize: at.namesBeside ? 13 : 11 } as const;
  const lastMiddle = left + (filled.length - 1) * pitch + width / 2;
  return pinned([
    shape("band", `strip${index}`, track, { fill: "plain", stroke: "border", radius: 9 }),
    at.namesBeside
      ? caption(`strip${index}:name`, left - pitch - PADDING - 10, y + 20, name, {
          ...named,
          anchor: "end",
        })
      : caption(`strip${index}:name`, left - PADDING, y - PADDING - 3, name, {
          ...named,
          anchor: "start",
        }),
    length === 0
      ? caption(`strip${index}:empty`, (left + right) / 2, y + 19, "empty")
      : caption(
          `strip${index}:first`,
          left + width / 2,
          under,
          length === 1 && kind === "stack" ? last : first,
          { fontSize: 11 },
        ),
    ...(length > 1 && last
      ? [caption(`strip${index}:last`, lastMiddle, under, last, { fontSize: 11 })]
      : []),
    ...inside,
    ...gone,
  ]);
}

function describe({ name, kind, items, length }: Strip): string {
  const inside = listItems(
    items.filter((item) => !hasLeft(item)),
    length,
  );
  const changes = items.map((item) => {
    if (hasLeft(item)) return ` ${item.text} has left.`;
    return item.state === "joined" ? ` ${item.text} has just joined.` : "";
  });
  const contents = length > 0 ? `, from the ${ENDS[kind][0]}: ${inside}.` : " is empty.";
  return `${name}${contents}${changes.join("")}`;
}

export function stripInset(index: number): Inset {
  return {
    height: HEIGHT,
    draw(at, top) {
      const strip = at.scene.insets.strips[index];
      return strip ? drawStrip(at, strip, top, index) : [];
    },
    describe({ insets }) {
      const strip = insets.strips[index];
      return strip ? describe(strip) : "";
    },
  };
}
