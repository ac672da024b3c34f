import { FrameRenderer, type ExportJob, rasterise } from "./frame-renderer.js";

function svgOf(job: ExportJob): string {
  const renderer = new FrameRenderer(job);
  return renderer.svg(renderer.shotAt(job.steps[0] ?? 0), true);
}

export function svgFile(job: ExportJob): Blob {
  return new Blob([svgOf(job)], { type: "image/svg+xml" });
}

export async function pngFile(job: ExportJob): Promise<Blob> {
  const { canvas } = await rasterise(svgOf(job), 2);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("This browser would not encode the picture.");
  return blob;
}
