import { labelOf } from "../../catalogue/index.js";
import { grouped } from "../../common/index.js";
import type { Racer } from "./run.js";

/** "2.5 times", or "about 14 times" where that is rounded. */
export function times(ratio: number): string {
  const rounded = ratio < 10 ? Math.round(ratio * 10) / 10 : Math.round(ratio);
  return `${rounded === ratio ? "" : "about "}${grouped(rounded)} times`;
}

/** One sentence on how the race stands. That the answers agree is checked, not assumed. */
export function agreement(racers: [Racer, ...Racer[]], tick: number): string {
  const [quickest, slowest] = [racers[0].run, (racers.at(-1) ?? racers[0]).run];
  if (tick === 0)
    return "Each tick reads one cell or one pair, and fills in the shape under the array.";
  if (tick < quickest.totalWork) return "All are still working.";
  if (tick < slowest.totalWork) {
    return `${labelOf(quickest.about)} finished at tick ${grouped(quickest.totalWork)}. ${labelOf(slowest.about)} ${racers.at(-1)?.isStopped ? "will be stopped at" : "needs"} ${grouped(slowest.totalWork)}.`;
  }

  // Two wrong solutions can agree, and neither's speed is of any interest.
  const wrong = racers.filter(({ about }) => about.wrong);
  if (wrong.length > 0)
    return wrong
      .map(({ about, ending }) => `“${about.name}” is a wrong solution. ${ending}`)
      .join(" ");

  const answers = racers.map(({ result }) => result.answer);
  const counts = new Set(answers.filter((answer) => typeof answer === "number"));
  const reachable = new Set(answers.map((answer) => answer !== false && answer !== null));
  if (counts.size > 1 || reachable.size > 1) return "The answers differ.";
  const words = racers.find(({ result }) => typeof result.answer === "number")?.words;
  // "In 2 jumps", but "with a score of 7".
  const length = words && `the end can be reached, ${/^\d/.test(words) ? "in" : "with"} ${words}`;
  const answer = length ?? racers[0].words;
  if (racers.length === 1) return `${quickest.about.name} finds that ${answer}.`;
  const ratio = slowest.totalWork / quickest.totalWork;
  const gap =
    ratio >= 2 && ratio < Infinity
      ? ` ${slowest.about.name} did ${times(ratio)} the work of ${quickest.about.name}.`
      : "";
  return `The answers agree: ${answer}.${gap}`;
}
