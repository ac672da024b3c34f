/** The drawings above and below the array. Nothing that `jump-game.js` uses may lead here. */
import type { Insets } from "#generated/glue.js";
import type { Extent } from "../layout.js";
import { bucketsInset } from "./buckets.js";
import { lanesInset } from "./lanes.js";
import { stripInset } from "./strip.js";
import { trackInset } from "./track.js";
import { treeInset } from "./tree.js";

/** Every frame of a run has the same insets, so any one will do. */
export function insetsOf(insets: Insets): Pick<Extent, "above" | "below"> {
  const { lanes, strips, groups, tree, tracks } = insets;
  const below = strips.map((_, index) => stripInset(index));
  if (groups) below.push(bucketsInset());
  if (tree) below.push(treeInset(tree));
  below.push(...tracks.map((_, index) => trackInset(index)));
  return { above: lanes ? lanesInset(lanes) : undefined, below };
}
