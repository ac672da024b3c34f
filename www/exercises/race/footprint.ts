/** Draws work under the cells that it reads, so that n² against n is a shape: a triangle, or one row. */
import type { WorkRow } from "#generated/glue.js";
import type { TemplateResult } from "lit/html.js";
import { clamp } from "../../common/index.js";
import type { Layout } from "../../stage/index.js";
import { html } from "../../widgets/index.js";
import type { RaceRun } from "./run.js";

const [THINNEST, TALLEST_ROW] = [4, 7];

/** SVG paths, and their height. */
export interface Footprint {
  height: number;
  toDo: string;
  done: string;
  grid: string;
}

/** The paths begin at the height `top`. */
export function footprintOf(
  rows: WorkRow[],
  race: RaceRun,
  tick: number,
  layout: Layout,
  top = 0,
): Footprint {
  const { width, left, pitch, cells } = layout;
  const size = race.extent.size;
  const across = (pitch * cells) / size;
  // All lanes share one scale, except that a single row stays thick enough to see.
  const mostRows = Math.max(...race.racers.map((racer) => racer.rows.length), 1);
  const scale = Math.min(clamp(width * 0.05, 20, 60) / mostRows, TALLEST_ROW);
  const down = rows.length > 1 ? scale : Math.max(scale, THINNEST);
  const [height, gap] = [Math.max(rows.length, 1) * down, down >= THINNEST ? 1 : 0];

  const outline = (done: (row: WorkRow) => number): string =>
    rows
      .map((row, index) => {
        const count = done(row);
        const x = left + (row.backwards ? size - 1 - count : row.first) * across;
        return count > 0
          ? `M${x} ${top + index * down}h${Math.max(count * across, 1)}v${down - gap}H${x}z`
          : "";
      })
      .join("");
  const columns = Array.from(
    { length: layout.windowed ? 0 : size },
    (_, cell) => `M${left + cell * across} ${top}v${height}`,
  );
  return {
    height,
    toDo: outline(({ cells }) => cells),
    done: outline(({ cells, workBefore }) => clamp(tick - workBefore, 0, cells)),
    grid: columns.join(""),
  };
}

export function footprint({ height, toDo, done, grid }: Footprint, width: number): TemplateResult {
  return html`<svg class="footprint" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path class="to-do" d=${toDo} />
    <path class="done" d=${done} />
    <path class="grid" d=${grid} />
  </svg>`;
}
