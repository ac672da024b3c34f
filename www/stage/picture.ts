/** A scene as shapes. The screen and every export draw from this. */
import type { Scene, Stripe } from "#generated/glue.js";
import { drawArcs } from "./arcs.js";
import { drawCells } from "./cells.js";
import { drawLandmarks } from "./landmarks.js";
import { type Layout, place } from "./layout.js";
import { drawOverview, resolutionOf } from "./overview.js";
import { drawPointers } from "./pointers.js";
import type { Shape } from "./shape.js";

export interface Picture {
  width: number;
  height: number;
  /** How far the window is from the array's start, so that a pan can be told from other motion. */
  scroll: number;
  shapes: Shape[];
}

export function pictureOf(
  layout: Layout,
  scene: Scene,
  overview?: (resolution: number) => Stripe[],
): Picture {
  const at = place(layout, scene);
  const strip =
    layout.windowed && overview
      ? drawOverview(at, at.shows("bands") ? overview(resolutionOf(layout)) : [])
      : [];
  return {
    width: layout.width,
    height: layout.height,
    scroll: scene.first * layout.pitch,
    shapes: [
      ...drawCells(at),
      ...layout.insets.flatMap(([inset, top]) => inset.draw(at, top)),
      ...drawArcs(at),
      ...drawLandmarks(at),
      ...(at.shows("pointers") ? drawPointers(at) : []),
      ...strip,
    ],
  };
}

/** What the insets show, in words. */
export function describeInsets({ insets }: Layout, scene: Scene): string {
  return insets.map(([inset]) => inset.describe(scene)).join(" ");
}
