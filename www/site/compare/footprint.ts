/** Draws work as squares, so that n² against n is a shape: a triangle beside a single row. */
import type { WorkRow } from "#generated/glue.js";
import { type TemplateResult, html, nothing, svg } from "lit";
import { clamp } from "../../common/index.js";

export const MOST_ROWS = 110;

const WIDTH = 440;
const TALLEST = 220;
const LARGEST_SQUARE = 22;

/** `mostRows` is the most that any lane has, so that all are drawn to one scale. */
export function footprint(
  rows: WorkRow[],
  size: number,
  mostRows: number,
  work: number,
): TemplateResult {
  const stride = Math.ceil(size / MOST_ROWS);
  const across = Math.min(WIDTH / size, LARGEST_SQUARE);
  const down = Math.min(TALLEST / Math.ceil(mostRows / stride), Math.max(across, 8));
  const separate = across >= 5 && down >= 4;

  const outline = (done: (row: WorkRow) => number): string =>
    rows
      .map((row) => {
        const cells = done(row);
        const x = (row.backwards ? size - 1 - cells : row.first) * across;
        const y = (row.row / stride) * down;
        return cells > 0 ? `M${x} ${y}h${Math.max(cells * across, 1)}v${down}H${x}z` : "";
      })
      .join("");
  const height = Math.ceil(mostRows / stride) * down;
  const grid = [
    ...Array.from(
      { length: separate ? size + 1 : 0 },
      (_, column) => `M${column * across} 0v${height}`,
    ),
    ...Array.from(
      { length: separate ? mostRows + 1 : 0 },
      (_, row) => `M0 ${row * down}h${size * across}`,
    ),
  ];

  const isRow = rows.length <= 1;
  const caption = isRow
    ? "A square for each cell read: one row at most."
    : "A square for each pair: j across, i down.";
  const thinned = isRow || stride === 1 ? "" : ` 1 row in ${stride} drawn.`;
  return html`<figure class="footprint">
    <figcaption class="heading">${caption}${thinned}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">
      <path class="to-do" d=${outline(({ cells }) => cells)} />
      <path
        class="done"
        d=${outline(({ cells, workBefore }) => clamp(work - workBefore, 0, cells))}
      />
      ${separate ? svg`<path class="grid" d=${grid.join("")} />` : nothing}
    </svg>
  </figure>`;
}
