/** What the chart of growth is of, and what its figures show. */
import { type TemplateResult, nothing } from "lit";
import { grouped } from "../../common/index.js";
import { times } from "../../exercises/index.js";
import { html } from "../../widgets/index.js";
import type { Source } from "../array/source.js";
import type { Sample } from "./measure.js";

export interface Series {
  name: string;
  cost: string;
  samples: Sample[];
}

/** The table's last two rows. */
const [SMALL, LARGE] = [1000, 10_000];
/** Ten times the cells give about 10 times the work if growth is linear, and 100 times if quadratic. */
const QUADRATIC_FROM = 50;

/** The pattern and its parameters. `standsIn` says that the race is on another array. */
export function subjectOf(
  pattern: string,
  standsIn: boolean,
  ofSize: (n: number) => Source,
  sizes: number[],
): string {
  const most = Math.max(...sizes);
  const [small, large] = [ofSize(most / 10).params, ofSize(most).params];
  const params = Object.entries(large).map(([name, value]) =>
    value === small[name]
      ? `, ${name} = ${value}`
      : `, ${name} grows with n: ${grouped(value)} at n = ${grouped(most)}`,
  );
  return `${pattern}${params.join("")}${standsIn ? ". Your array has only one size." : ""}`;
}

export const canBeQuadratic = ({ cost }: Series): boolean => /^O\(n[²k]/.test(cost);

/** Of the solver that grows fastest among those that can be quadratic, once it has been measured. */
export function reading(series: Series[]): TemplateResult | typeof nothing {
  const growths = series.filter(canBeQuadratic).flatMap(({ name, samples }) => {
    const [small, large] = [SMALL, LARGE].map(
      (size) => samples.find(({ n, isStopped }) => n === size && !isStopped)?.work,
    );
    return small && large ? { name, large, ratio: large / small } : [];
  });
  const [fastest] = growths.sort((a, b) => b.ratio - a.ratio);
  if (!fastest) return nothing;
  const { name, large, ratio } = fastest;
  const measured = `From ${grouped(SMALL)} cells to ${grouped(LARGE)}, ${name} does ${times(ratio)} the work.`;
  if (ratio < QUADRATIC_FROM)
    return html`<p>
      <b>This input is not the worst.</b> ${measured} At its worst, that would be about 100 times.
    </p>`;
  return html`<p>
    <b>Does a quadratic solver time out?</b> ${measured} That is so in every language.
    ${`Whether ${grouped(large)} steps are too many depends on the language and the judge:`} Python
    takes far longer over each than compiled code, like this page's.
  </p>`;
}
