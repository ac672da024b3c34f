import type { FrameRun } from "../player/index.js";
import { type Extent, extentOf, type insetsOf } from "../stage/index.js";

/**
 * The room that a run's pictures need. `entryWidth` is the characters in its rows' widest entry.
 * Without `drawings`, it has no insets.
 */
export function extentOfRun(
  run: Omit<FrameRun, "extent">,
  entryWidth: number,
  drawings?: typeof insetsOf,
): Extent {
  const { scene } = run.frame(0, 1);
  const { size, rows } = scene;
  // Cells that are made from pairs are at their widest when the run is over.
  const values = run.pairs ? run.frame(run.length - 1, size).scene.values : run.nums;
  const extent = extentOf(values, rows.length);
  const numberWidth = Math.max(extent.numberWidth, entryWidth);
  // The core edition's scenes have no such field.
  return { ...extent, numberWidth, ...("insets" in scene && drawings?.(scene.insets)) };
}
