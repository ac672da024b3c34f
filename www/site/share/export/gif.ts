import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { type Picture, type Shape, motionBetween } from "../../../stage/index.js";
import { FrameRenderer, type ExportJob, rasterise } from "./frame-renderer.js";

const [GLIDE, GLIDE_FRAME, HOLD, LAST_HOLD] = [300, 60, 1800, 4000];
/** Longer runs, and key steps, cut from one to the next, which keeps the file small. */
const MOST_STEPS_WITH_MOTION = 40;
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

/** The frames that lead up to a picture. */
function leadIn(before: Picture | undefined, after: Picture): Shape[][] {
  const shift = after.scroll - (before?.scroll ?? 0);
  if (!before || Math.abs(shift) > after.width) return [];
  const motion = motionBetween(before.shapes, after.shapes, shift, GLIDE);
  const count = Math.ceil(motion.milliseconds / GLIDE_FRAME) - 1;
  return Array.from({ length: count }, (_, index) => motion.at((index + 1) * GLIDE_FRAME));
}

export async function gifFile(job: ExportJob): Promise<Blob> {
  const renderer = new FrameRenderer(job);
  const gif = GIFEncoder();
  let previousPixels: Uint32Array | undefined;

  const write = async (svg: string, delay: number): Promise<void> => {
    const context = await rasterise(svg, 1);
    const { data, width, height } = context.getImageData(
      0,
      0,
      context.canvas.width,
      context.canvas.height,
    );
    const palette = quantize(data, UNCHANGED);
    const indices = applyPalette(data, palette);
    const pixels = new Uint32Array(data.buffer);
    // Most of a frame is as it was, and left transparent it compresses to nearly nothing.
    previousPixels?.forEach((pixel, at) => {
      if (pixel === pixels[at]) indices[at] = UNCHANGED;
    });
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    const transparency = { transparent: !!previousPixels, transparentIndex: UNCHANGED };
    gif.writeFrame(indices, width, height, {
      palette,
      delay,
      dispose: KEEP_PREVIOUS_FRAME,
      ...transparency,
    });
    previousPixels = pixels;
  };

  let previous: Picture | undefined;
  for (const [index, step] of job.steps.entries()) {
    const shot = renderer.shotAt(step);
    for (const shapes of leadIn(previous, shot.picture)) {
      job.report(index / job.steps.length);
      await write(renderer.svg(shot, true, shapes), GLIDE_FRAME);
    }
    job.report(index / job.steps.length);
    await write(renderer.svg(shot, true), index === job.steps.length - 1 ? LAST_HOLD : HOLD);
    const glides = job.steps.length <= MOST_STEPS_WITH_MOTION && job.steps[index + 1] === step + 1;
    previous = glides ? shot.picture : undefined;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
