/** Motion from the difference between two pictures. It knows nothing of steps, so it runs both ways. */
import { clamp } from "../common/index.js";
import type { Pose, Shape } from "./shape.js";

export interface Motion {
  milliseconds: number;
  at(elapsed: number): Shape[];
}

/** How a shape looks just before it enters, or just after it leaves. */
function absent({ kind, pose, route, fixed, offset }: Shape, shift: number): Pose {
  if (offset) return { ...pose, x: pose.x + offset[0], y: pose.y + offset[1], opacity: 0 };
  const x = pose.x + (fixed ? 0 : shift);
  if (kind === "arc" || route) return { ...pose, x, progress: 0, opacity: route ? 1 : 0 };
  return { ...pose, x, opacity: 0, width: kind === "band" && !shift ? 0 : pose.width };
}

function blend(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...to };
  for (const name of Object.keys(to) as (keyof Pose)[]) {
    pose[name] = from[name] + (to[name] - from[name]) * share;
  }
  // An arc should be seen to draw, so it is solid almost at once.
  if (pose.progress < 1) pose.opacity = Math.min(1, pose.opacity * 5);
  return pose;
}

/** `shift` is how far the window has panned to the right. */
export function motionBetween(
  before: Shape[],
  after: Shape[],
  shift: number,
  milliseconds: number,
): Motion {
  const leaving = new Map(before.map((item) => [item.key, item]));
  const moves = after.map((item) => {
    const earlier = leaving.get(item.key);
    leaving.delete(item.key);
    const timing = earlier ? undefined : item.timing;
    return { item, from: earlier?.pose ?? absent(item, shift), to: item.pose, timing, stays: true };
  });
  for (const item of leaving.values()) {
    const to = { ...absent(item, -shift), opacity: 0 };
    moves.push({ item, from: item.pose, to, timing: undefined, stays: false });
  }

  return {
    milliseconds: Math.max(
      milliseconds,
      ...moves.map(({ timing }) => (timing ? timing[0] + timing[1] : 0)),
    ),
    at: (elapsed) =>
      moves.flatMap(({ item, from, to, timing, stays }) => {
        const [delay, duration] = timing ?? [0, milliseconds];
        const time = clamp((elapsed - delay) / duration, 0, 1);
        if (time === 1) return stays ? [item] : [];
        return [{ ...item, pose: blend(from, to, timing ? time : 1 - (1 - time) ** 3) }];
      }),
  };
}
