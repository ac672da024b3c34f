/** What the counts say of a solution's speed, in words and in a chart. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { grouped } from "../../common/index.js";
import {
  type Growth,
  type LineCount,
  type Slowness,
  greatest,
  workOf,
} from "../../runner/index.js";
import { html, withCode } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { type Series, chart } from "../chart.js";
import { usualRace } from "../problem-lists.js";

type Trend = Slowness["trend"];

/** Powers of ten. A judge allows a few hundred million steps of a fast language. */
const [WITHIN_REACH, BEYOND_ALL, LARGEST_IN_WORDS] = [8.5, 11, 15];
const POWERS: Record<number, string> = { 2: "square", 3: "cube" };
const inWords = new Intl.NumberFormat("en-US", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
});

export const items = ({ format }: Problem, count: number): string =>
  `${grouped(count)} ${format.unit}${count === 1 ? "" : "s"}`;
const times = (count: number): string => (count === 1 ? "once" : `${grouped(count)} times`);

/** For a call that was stopped. */
export function busiestLine(lines: LineCount[] | undefined): TemplateResult | typeof nothing {
  const busiest = greatest(lines ?? [], workOf);
  if (!busiest) return nothing;
  const { line, runs, through = "" } = busiest;
  const hidden = `, and had asked for ${grouped(busiest.items)} steps of work hidden in ${through}`;
  return html`By then, line ${line} had run
  ${times(runs)}${busiest.items > runs ? withCode(hidden) : nothing}.`;
}

export function growthSentence(problem: Problem, growth: Growth): TemplateResult | typeof nothing {
  const [small, large] = growth.slice(-2);
  if (!small || !large) return nothing;
  return html`<p>
    The most work that we counted was ${grouped(small.work)} steps for
    ${items(problem, small.size)}, and ${grouped(large.work)} for ${grouped(large.size)}.
  </p>`;
}

function cause({ kind, degree, large }: Trend, { format: { unit } }: Problem): string {
  if (kind === "heavy") return `line ${large.line} does too much work for each ${unit}`;
  const power = POWERS[degree];
  const rate =
    kind === "exponential"
      ? "exponentially"
      : power
        ? `with the ${power} of the number of ${unit}s`
        : `much faster than the number of ${unit}s`;
  return `the work of line ${large.line} grows ${rate}`;
}

function figures({ small, large }: Trend, problem: Problem): TemplateResult {
  const hidden = `It also did work that can't be seen: ${grouped(small.items)} steps, and then ${grouped(large.items)}. The largest part is hidden in ${large.through ?? "a library"}.`;
  return html`At worst, it ran ${times(small.runs)} for ${items(problem, small.size)}, and
  ${times(large.runs)} for ${items(problem, large.size)}.
  ${large.items > large.runs ? withCode(hidden) : nothing}`;
}

function atLimit({ trend: { magnitude }, limits }: Slowness, problem: Problem): string {
  const steps =
    magnitude < LARGEST_IN_WORDS
      ? `about ${inWords.format(10 ** magnitude)} steps`
      : `a number of steps that has about ${grouped(Number((magnitude + 0.5).toPrecision(2)))} digits`;
  const judges =
    magnitude < WITHIN_REACH
      ? "Whether a judge accepts that depends on the language."
      : magnitude < BEYOND_ALL
        ? "A judge is not likely to wait for that, even in a fast language."
        : "No judge waits for that, in any language.";
  const cap = limits.ignoredCap
    ? ` LeetCode also stops the values at ${grouped(limits.ignoredCap)}, which may save some of it.`
    : "";
  return `At that rate, LeetCode's limit of ${items(problem, limits.most)} needs ${steps}.${cap} ${judges}`;
}

function fasterWay(problem: Problem, { degree }: Trend): TemplateResult {
  const algorithms = degree === 2 && usualRace(problem).join();
  return algorithms
    ? html`<a href=${hashOf({ view: "compare", problem: problem.number, algorithms })}
        >Compare n² with n</a
      >`
    : html`<a href=${hashOf({ view: "watch", problem: problem.number })}>Watch our solver</a>`;
}

function growthChart(problem: Problem, growth: Growth): TemplateResult {
  const largest = growth.at(-1)?.size ?? 0;
  // On a linear scale, the smallest sizes would lie on top of each other.
  const shown = growth.filter(({ size }) => size > largest / 10);
  const lineOf = (name: string, key: "work" | "ours"): Series => ({
    name,
    samples: shown.map((point) => ({ n: point.size, work: point[key] })),
  });
  const rows = shown.map(
    ({ size, work, ours }) => `${items(problem, size)}: ${grouped(work)} against ${grouped(ours)}.`,
  );
  return chart([lineOf("Your code", "work"), lineOf("Our solver", "ours")], {
    ...{ sizes: shown.map(({ size }) => size), width: 340, height: 170, unit: problem.format.unit },
    label: `The work of your code, against our solver's. ${rows.join(" ")}`,
  });
}

export function slowReport(slowness: Slowness, problem: Problem): TemplateResult {
  const { trend, growth } = slowness;
  return html`<p>
      Its answers were right, but ${cause(trend, problem)}. ${figures(trend, problem)}
    </p>
    <p>${atLimit(slowness, problem)} ${fasterWay(problem, trend)}.</p>
    ${growthChart(problem, growth)}
    <p class="heading">
      Beside your code is the work of each line for ${items(problem, trend.large.size)}. The player
      has a small array of the same kind, on which you can watch the waste.
    </p>`;
}
