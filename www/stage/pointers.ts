/** Draws the named pointers under the array, with their labels kept apart. */
import type { Pointer } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import { MONO_WIDTH, type Placed } from "./layout.js";
import { type Shape, shape } from "./shape.js";

const SPACING = 8;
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

export function drawPointers(at: Placed): Shape[] {
  const pointers = at.scene.pointers.toSorted((a, b) => a.cell - b.cell);
  const side = ({ cell }: Pointer): number => (at.inView(cell) ? 0 : Math.sign(cell - at.last));
  const labels = pointers.map((pointer) =>
    side(pointer) ? `${pointer.name}=${pointer.cell}` : pointer.name,
  );
  const fontSize = at.width > 560 ? 14 : 12;

  const tips = pointers.map((pointer) => {
    const sharing = pointers.filter(
      (other) => other.cell === pointer.cell || side(other) * side(pointer) > 0,
    );
    const apart = side(pointer) ? 11 : Math.min(15, at.pitch / sharing.length);
    const reach = ((sharing.length - 1) / 2) * apart;
    const x = side(pointer)
      ? clamp(at.x(pointer.cell), at.left - 6, at.right + 6)
      : at.x(pointer.cell);
    return clamp(x, 8 + reach, at.width - 8 - reach) + sharing.indexOf(pointer) * apart - reach;
  });
  const spots = labels.map((label, index) => ({
    x: tips[index] ?? 0,
    width: label.length * fontSize * MONO_WIDTH + SPACING,
    lane: 0,
  }));
  arrange(spots, at.width);

  return pointers.flatMap((pointer, index) => {
    const fill = pointer.active ? "accent" : "settled";
    const outline = [LEFT, UP, RIGHT][side(pointer) + 1];
    const look = { fill, fontSize, weight: 650, mono: true } as const;
    return [
      shape("sign", `tip:${pointer.name}`, { x: tips[index], y: at.pointerTop }, { fill }, outline),
      shape(
        "text",
        `name:${pointer.name}`,
        { x: spots[index]?.x, y: at.pointerTop + 22 + (spots[index]?.lane ?? 0) * (fontSize + 1) },
        look,
        labels[index],
      ),
    ];
  });
}
