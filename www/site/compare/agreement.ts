import { grouped } from "../../common/index.js";
import type { Lane } from "./lane.js";

/** One sentence on how the race stands. That the answers agree is checked, not assumed. */
export function agreement(all: Lane[], clock: number): string {
  const lanes = all.filter((lane) => !lane.refusal).sort((a, b) => a.totalWork - b.totalWork);
  const [quickest, slowest] = [lanes[0], lanes.at(-1)];
  if (!quickest || !slowest) return "None of these solvers takes an array this long.";
  if (lanes.some((lane) => lane.preparing)) return "Preparing the runs…";
  if (clock === 0)
    return "Two or three solvers, one clock. Each tick is one cell read or one pair compared.";
  if (clock < quickest.totalWork) return "All are still working.";
  if (clock < slowest.totalWork) {
    return `${quickest.solver.name} finished at tick ${grouped(quickest.totalWork)}. ${slowest.solver.name} needs ${grouped(slowest.totalWork)}.`;
  }

  const answers = lanes.map(({ result }) => result?.answer);
  const counts = new Set(answers.filter((answer) => typeof answer === "number"));
  const reachable = new Set(answers.map((answer) => answer !== false && answer !== null));
  if (counts.size > 1 || reachable.size > 1) return "The answers differ.";
  const [count] = counts;
  const jumps =
    count === undefined ? "" : `, in ${grouped(count)} ${count === 1 ? "jump" : "jumps"}`;
  const answer = reachable.has(true)
    ? `the end can be reached${jumps}`
    : "the end can't be reached";
  if (lanes.length === 1) return `${quickest.solver.name} finds that ${answer}.`;
  const ratio = slowest.totalWork / quickest.totalWork;
  const gap =
    ratio >= 2 && ratio < Infinity
      ? ` ${slowest.solver.name} did ${grouped(Math.round(ratio))} times the work of ${quickest.solver.name}.`
      : "";
  return `The answers agree: ${answer}.${gap}`;
}
