/** Work against n, as a line for each solver or solution. */
import { scaleLinear, scaleLog } from "d3-scale";
import { type TemplateResult, nothing, svg } from "lit";
import { html } from "../widgets/index.js";

interface Sample {
  n: number;
  work: number;
}

export interface Series {
  name: string;
  samples: Sample[];
}

export interface Plot {
  sizes: number[];
  width: number;
  height: number;
  /** What n counts, and what a screen reader is told. */
  unit: string;
  label: string;
  logarithmic?: boolean;
  /** The sizes to mark with a cross. */
  crossed?: number[];
}

const MARGIN = { left: 48, right: 14, top: 24, bottom: 40 };
const LEGEND_PITCH = 20;
const short = new Intl.NumberFormat("en-US", { notation: "compact" });

/** Lines closer than this look like one. */
const TOUCHING_PIXELS = 3;
const and = new Intl.ListFormat("en-GB");

/** A marker of each series' own shape. They nest, so that all show where their lines coincide. */
function marker(index: number, [x = 0, y = 0]: number[]): TemplateResult {
  const outline = [
    "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-3l3 3l-3 3l-3-3z",
  ][index];
  return svg`<path class="marker" d="M${x} ${y}${outline}" />`;
}

export function chart(series: Series[], plot: Plot): TemplateResult {
  const { sizes, width, height, unit, label, logarithmic, crossed = [] } = plot;
  const most = Math.max(10, ...series.flatMap(({ samples }) => samples.map(({ work }) => work)));
  const scale = logarithmic ? scaleLog : scaleLinear;
  const x = scale(
    [logarithmic ? Math.min(...sizes) : 0, Math.max(...sizes)],
    [MARGIN.left, width - MARGIN.right],
  );
  const y = scale([logarithmic ? 1 : 0, most], [height - MARGIN.bottom, MARGIN.top]).nice();
  const ticks = (values: number[]): number[] =>
    values.filter((value) => !logarithmic || Math.log10(value) % 1 === 0);

  const draw = (line: Series, index: number): TemplateResult => {
    const points = line.samples.map(({ n, work }) => [x(n), y(work)]);
    return svg`<g class="series series-${index}">
      <polyline points=${points.join(" ")} />
      ${points.map((point) => marker(index, point))}
    </g>`;
  };
  // Lines can end together or cross a label, but all rise to the right, so this corner is free.
  const legend = ({ name }: Series, index: number): TemplateResult =>
    svg`<g
      class="series series-${index}"
      transform="translate(${MARGIN.left + 8} ${MARGIN.top + (index + 0.7) * LEGEND_PITCH})"
    >
      <polyline points="0,0 28,0" />${marker(index, [14, 0])}
      <text x="34" y="4.5">${name}</text>
    </g>`;
  const touch = (a: Series, b: Series): boolean =>
    a !== b &&
    a.samples.every(
      ({ work }, at) => Math.abs(y(work) - y(b.samples[at]?.work ?? 0)) < TOUCHING_PIXELS,
    );
  const isMeasured = series[0]?.samples.length === sizes.length;
  const together = series.filter(
    (line) => isMeasured && series.some((other) => touch(line, other)),
  );
  return html`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
      ${ticks(y.ticks(logarithmic ? 10 : height < 200 ? 3 : 5)).map(
        (work) => svg`<path class="rule" d="M${MARGIN.left} ${y(work)}H${width - MARGIN.right}" />
        <text class="work" x=${MARGIN.left - 8} y=${y(work) + 4}>${short.format(work)}</text>`,
      )}
      ${ticks(x.ticks(5)).map((n) => svg`<text x=${x(n)} y=${height - 22}>${short.format(n)}</text>`)}
      <text x=${(width + MARGIN.left) / 2} y=${height - 4}>${unit}s (n)</text>
      <text class="work" x=${MARGIN.left - 8} y="11">work</text>
      ${series.map(draw)}${series.map(legend)}
      ${crossed.map((n) => svg`<text class="dead-end" x=${x(n)} y=${height - MARGIN.bottom - 12}>✕</text>`)}
    </svg>
    ${together.length > 0 ? html`<p class="heading">${and.format(together.map(({ name }) => name))} lie on the same line at this scale.</p>` : nothing}`;
}
