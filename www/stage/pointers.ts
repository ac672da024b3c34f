/** Draws the named pointers under the array, with their labels kept apart. Those on one cell share one. */
import type { Scene } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import { MONO_WIDTH, type Placed } from "./layout.js";
import { type Colour, type Shape, shape } from "./shape.js";

const SPACING = 14;
const UP = "l6.5 9h-13z";
const LEFT = "m-5 5l9-5v10z";
const RIGHT = "m5 5l-9-5v10z";

interface Spot {
  x: number;
  width: number;
  lane: number;
}

/** Puts each label, from left to right, on whichever of two lines lets it stay nearer its pointer. */
function arrange(spots: Spot[], room: number): void {
  let [upper, lower] = [0, 0];
  for (const spot of spots) {
    const wanted = Math.min(spot.x - spot.width / 2, room - spot.width);
    spot.lane = Number(upper > Math.max(wanted, lower));
    spot.x = Math.max(wanted, spot.lane ? lower : upper) + spot.width / 2;
    if (spot.lane) lower = spot.x + spot.width / 2;
    else upper = spot.x + spot.width / 2;
  }
  const limits = [room, room];
  for (const spot of spots.toReversed()) {
    spot.x = Math.min(spot.x, (limits[spot.lane] ?? room) - spot.width / 2);
    limits[spot.lane] = spot.x - spot.width / 2;
  }
}

export function inkOf({ tints }: Scene, name: string): Colour {
  return tints.find((tint) => tint.name === name)?.active ? "accent" : "settled";
}

export function drawPointers(at: Placed): Shape[] {
  const { scene, width } = at;
  const cells = [...new Set(scene.pointers.map(({ cell }) => cell))].sort((a, b) => a - b);
  const labels = cells.map((cell) => {
    const names = scene.pointers.filter((other) => other.cell === cell).map(({ name }) => name);
    const side = at.inView(cell) ? 0 : Math.sign(cell - at.last);
    const words = side ? [...names, `${cell}`] : names;
    const tip = clamp(clamp(at.x(cell), at.left - 6, at.right + 6), 8, width - 8);
    const { length } = words.join("==");
    const fontSize = Math.min(width > 560 ? 14 : 12, (width - SPACING) / (length * MONO_WIDTH));
    const span = length * fontSize * MONO_WIDTH + SPACING;
    return { names, words, side, tip, fontSize, x: tip, width: span, lane: 0 };
  });
  arrange(labels, width);

  // Each word is a shape of its own, so that it keeps its colour and glides away with its pointer.
  return labels.flatMap(({ names, words, side, tip, fontSize, lane, ...label }) => {
    const y = at.pointerTop + 22 + lane * (fontSize + 1);
    let left = label.x - (label.width - SPACING) / 2;
    const write = (key: string, text: string, fill: Colour, characters = text.length): Shape => {
      const room = characters * fontSize * MONO_WIDTH;
      left += room;
      const halo = { stroke: "surface", strokeWidth: 4 } as const;
      const look = { fill, fontSize, weight: 650, mono: true, ...(at.insets.length > 0 && halo) };
      return shape("text", key, { x: left - room / 2, y }, look, text);
    };
    return words.flatMap((word, index) => {
      const equals = index > 0 ? [write(`equals:${words[index - 1]}`, "=", "muted", 2)] : [];
      if (index === names.length) return [...equals, write(`cell:${names[0]}`, word, "muted")];
      const ink = inkOf(scene, word);
      const look = { fill: names.length > 1 ? "muted" : ink } as const;
      const outline = [LEFT, UP, RIGHT][side + 1];
      const arrow = shape("sign", `tip:${word}`, { x: tip, y: at.pointerTop }, look, outline);
      return [...equals, write(`name:${word}`, word, ink), arrow];
    });
  });
}
