import type { Layout } from "./layout.js";

const NORMAL_FONT_SIZE = 16;
/** Stands in while a slide is hidden, and so measures nothing. */
const ASSUMED_WIDTH = 640;

/** An element's width in the layout's units. Like `clientWidth`, it ignores a slide's transform. */
export function measureWidth(element: HTMLElement): number {
  const scale = parseFloat(getComputedStyle(element).fontSize) / NORMAL_FONT_SIZE;
  return Math.max(Math.round(element.clientWidth / scale) || ASSUMED_WIDTH, 160);
}

/** Lines up the HTML controls that lie over a picture with its cells. */
export function alignOverlay(stage: HTMLElement, layout: Layout): void {
  const { width, height, left, pitch, cells, cellTop, cellHeight, overviewTop } = layout;
  const shares = {
    left: left / width,
    width: (pitch * cells) / width,
    top: cellTop / height,
    height: cellHeight / height,
    overview: overviewTop / height,
  };
  for (const [name, share] of Object.entries(shares)) {
    stage.style.setProperty(`--_cells-${name}`, `${share * 100}%`);
  }
}
