/** Draws the flags on the goal cells, the gap, an index outside the array, and the verdict. */
import type { Verdict } from "#generated/glue.js";
import { clamp } from "../common/index.js";
import { type Placed, SANS_WIDTH, STRAY_WIDTH } from "./layout.js";
import { type Shape, shape } from "./shape.js";

function drawFlag(at: Placed, cell: number): Shape {
  const { size, verdict, token } = at.scene;
  const pennant = clamp(at.pitch * 0.28, 8, 20);
  const x = Math.min(at.x(cell) + at.pitch * 0.24, at.width - pennant - 2);
  const ink = verdict?.success && cell === (token ?? cell) ? "success" : "text";
  const pole = Math.min(pennant + 18, at.cellTop - 8 - at.headroom);
  const outline = `v-${pole}l${pennant} ${pennant / 3}l-${pennant} ${pennant / 3}`;
  const look = { fill: ink, stroke: ink, strokeWidth: 2 } as const;
  // Counted from the end, a flag on the last cell glides there when the array grows.
  return shape("sign", `flag${size - cell}`, { x, y: at.cellTop - 8 }, look, outline);
}

function drawGap(at: Placed, after: number): Shape {
  const y = at.cellTop - 26;
  const tooth = (at.bandBottom + 2 - y) / 12;
  const crack = `l5 ${tooth}l-5 ${tooth}`.repeat(6);
  const look = { stroke: "danger", strokeWidth: 3 } as const;
  return shape("sign", "gap", { x: at.x(after) + at.pitch / 2 - 2.5, y }, look, crack);
}

function drawStray(at: Placed, index: number): Shape[] {
  const x = index < 0 ? at.left - STRAY_WIDTH - 4 : at.right + 4;
  const box = { x, y: at.cellTop, width: STRAY_WIDTH, height: at.cellHeight };
  const label = (text: string, y: number, fontSize: number): Shape =>
    shape(
      "text",
      `stray${text}`,
      { x: x + STRAY_WIDTH / 2, y },
      { fill: "danger", fontSize, weight: 650 },
      text,
    );
  return [
    shape("box", "stray", box, { stroke: "danger", strokeWidth: 2.5, dash: "6 3", radius: 8 }),
    label("?", at.cellTop + at.cellHeight / 2 + 7, 20),
    label(`${index}`, at.cellTop + at.cellHeight + 16, 12),
  ];
}

function drawVerdict(at: Placed, verdict: Verdict): Shape[] {
  const text = `${verdict.success ? "✓" : "✕"} ${verdict.text}`;
  const fontSize = Math.min(15, (at.width - 36) / (text.length * SANS_WIDTH));
  const width = text.length * fontSize * SANS_WIDTH + 24;
  const ink = verdict.success ? "success" : "danger";
  const pill = { x: (at.width - width) / 2, y: 4, width, height: 27 };
  const middle = { x: at.width / 2, y: 22.5 };
  return [
    shape("box", "verdict", pill, { fill: `${ink}-soft`, stroke: ink, radius: 13.5 }),
    shape("text", "verdict:", middle, { fill: ink, fontSize, weight: 650 }, text),
  ].map((item) => ({ ...item, fixed: true }));
}

export function drawLandmarks(at: Placed): Shape[] {
  const { goals, gap, stray, verdict } = at.scene;
  return [
    ...goals.map((cell) => drawFlag(at, cell)),
    ...(gap !== null && at.inView(gap) ? [drawGap(at, gap)] : []),
    ...(typeof stray === "number" ? drawStray(at, stray) : []),
    ...(verdict && at.shows("labels") ? drawVerdict(at, verdict) : []),
  ];
}
