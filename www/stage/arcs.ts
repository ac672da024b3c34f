/** Draws the jumps above the array: arcs to the left or right, their labels, and the token. */
import type { Arc, ArcKind } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import { MONO_WIDTH, type Placed } from "./layout.js";
import { type Look, type Pose, type Shape, shape } from "./shape.js";

const ARCS: Record<ArcKind, Look> = {
  trail: { stroke: "trail", strokeWidth: 1.6 },
  choice: { stroke: "accent-faint", strokeWidth: 1.5 },
  main: { stroke: "accent", strokeWidth: 3.2, arrow: true },
  path: { stroke: "success", strokeWidth: 3, arrow: true },
};

const WHOLE_PATH_MILLISECONDS = 2200;
/** Half the thickest arc, so that a picture with no headroom doesn't cut off its top. */
const STROKE_CLEARANCE = 2;

const groundOf = (at: Placed): number => at.cellTop - 10;

/** It starts at `x`, so an arc that goes left has a negative width. */
function poseOf(at: Placed, { from, to }: Arc): Pose {
  // An arc that leaves the view is still in the air when it meets the edge.
  const overshoot = (inside: number): number => 24 + inside * 0.45;
  const [first, last] = from < to ? [from, to] : [to, from];
  const [near, far] = [Math.max(at.x(first), 0), Math.min(at.x(last), at.width)];
  const left = at.inView(first) ? near : -overshoot(far);
  const right = at.inView(last) ? far : at.width + overshoot(at.width - near);
  const ceiling = groundOf(at) - Math.max(at.headroom, STROKE_CLEARANCE);
  const height = ceiling * (1 - Math.exp(-(right - left + 14) / (ceiling * 2.1)));
  const [x, end] = from < to ? [left, right] : [right, left];
  return { x, y: groundOf(at), width: end - x, height, progress: 1, opacity: 1 };
}

function drawLabels(at: Placed, arc: Arc, pose: Pose, spokenFor: Set<boolean>): Shape[] {
  const fill = arc.kind === "main" ? "accent" : "muted";
  const halo = { stroke: "surface", strokeWidth: 4 } as const;
  const labels: Shape[] = [];
  if (arc.label) {
    const fontSize = Math.min(at.width > 560 ? 17 : 14, at.width / (arc.label.length * 0.64));
    const half = (arc.label.length * fontSize * MONO_WIDTH) / 2 + 4;
    const x = clamp(pose.x + pose.width / 2, half, at.width - half);
    const look = { ...halo, fill, fontSize, weight: 650, mono: true } as const;
    labels.push(
      shape("text", `label${arc.from}`, { x, y: pose.y - pose.height - 10 }, look, arc.label),
    );
  }
  const onRight = (at.inView(arc.to) ? arc.from : arc.to) > at.last;
  if (arc.beyond && !spokenFor.has(onRight)) {
    spokenFor.add(onRight);
    const look = {
      ...halo,
      fill,
      fontSize: 12,
      weight: 600,
      anchor: onRight ? "end" : "start",
    } as const;
    // Over a low arc, where that clears the verdict and other labels. Otherwise under the arc.
    const above = pose.y - pose.height - 5;
    const crowded = at.width < 560 ? at.scene.arcs.some(({ label }) => label) : arc.label;
    const fitsAbove = !crowded && pose.height <= 45 && above > at.headroom + 2;
    const where = { x: onRight ? at.width - 6 : 6, y: fitsAbove ? above : pose.y - 3 };
    const text = onRight ? `${arc.beyond} →` : `← ${arc.beyond}`;
    labels.push({ ...shape("text", `beyond${String(onRight)}`, where, look, text), fixed: true });
  }
  return labels;
}

function longestBeside(arc: Arc, arcs: Arc[]): Arc {
  const direction = Math.sign(arc.to - arc.from);
  const isLonger = ({ from, to }: Arc, than: Arc): boolean =>
    from === arc.from && (to - than.to) * direction > 0;
  return arcs.reduce((longest, other) => (isLonger(other, longest) ? other : longest), arc);
}

export function drawArcs(at: Placed): Shape[] {
  const { token, verdict, gap } = at.scene;
  const arcs = at.shows("arcs") ? at.scene.arcs : [];
  // Arcs on the far side of a gap are not part of the token's journey.
  const hops = verdict && token !== null ? arcs.filter(({ to }) => to <= (gap ?? to)) : [];
  const hopTime = Math.min(420, WHOLE_PATH_MILLISECONDS / hops.length);

  // Only the most important arc at each edge says where it goes, and the last is the most important.
  const spokenFor = new Set<boolean>();
  const shapes = arcs.toReversed().flatMap((arc) => {
    const pose = poseOf(at, arc);
    // The jumps from one cell nest under the longest on their side, instead of crossing it.
    if (arc.kind === "choice") {
      const { width, height } = poseOf(at, longestBeside(arc, arcs));
      pose.height = Math.min(pose.height, 8 + (height - 8) * (pose.width / width));
    }
    const line = shape("arc", `${arc.kind}${arc.from}-${arc.to}`, pose, ARCS[arc.kind]);
    if (hops.includes(arc)) line.timing = [hops.indexOf(arc) * hopTime, hopTime];
    return at.shows("labels") ? [line, ...drawLabels(at, arc, pose, spokenFor)] : [line];
  });
  shapes.reverse();

  if (token !== null && at.inView(token)) {
    const pose = { x: at.x(token), y: groundOf(at), width: clamp(at.pitch / 7, 6.5, 10) };
    const fill = verdict ? (verdict.success ? "success" : "danger") : "accent";
    const ball = shape("token", verdict ? "runner" : "token", pose, {
      fill,
      stroke: "surface",
      strokeWidth: 2,
    });
    if (hops.length > 0) {
      ball.route = hops.map((arc) => poseOf(at, arc));
      ball.timing = [0, hops.length * hopTime];
    }
    shapes.push(ball);
  }
  return shapes;
}
