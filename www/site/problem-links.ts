/** How a link names a problem, its solvers and the language of their listings. */
import type { Argument, Problem } from "#generated/glue.js";
import { allSolversOf, numbered, problems } from "../catalogue/index.js";
import { wordsOf } from "../common/index.js";
import { LANGUAGES, type Language } from "../player/index.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";

/** The views that share the user's array. */
export type SharingView = "watch" | "proof" | "compare" | "check";
export const SHARING_VIEWS: SharingView[] = ["watch", "proof", "compare", "check"];

/** The problem that has this among the solvers that a view can show. */
function ownerOf(
  id: Fields[string],
  shown: (problem: Problem) => { id: string }[] = allSolversOf,
): Problem | undefined {
  return problems().find((problem) => shown(problem).some((solver) => solver.id === id));
}

const argued = (problem: Problem): Argument[] => problem.arguments;
const predicted = ({ exercises }: Problem): { id: string }[] =>
  exercises.map(({ solver }) => ({ id: solver }));

/** The problem of a race. One between solvers of 55 and of 45 is on their format. */
function ownerOfRace(algorithms: Fields[string]): Problem | undefined {
  const [first, ...others] = wordsOf(String(algorithms ?? "")).map((id) => ownerOf(id));
  if (!first) return undefined;
  return others.every((other) => other === first) ? first : numbered(first.format.id);
}

/** The problem that a link is on. The solver or the mistake that it shows counts before `problem`. */
export function problemIn(fields: Fields): Problem {
  const { view, mode, algorithm, algorithms, mistake, claim } = fields;
  const named = problems().find(({ number }) => `${number}` === `${fields.problem}`);
  const [first, usual] = [problems()[0] as Problem, numbered(45)];
  switch (view) {
    case "check":
      return named ?? first;
    case "compare":
      return named ?? ownerOfRace(algorithms) ?? usual;
    case "mistakes":
      return ownerOf(mistake, ({ wrongSolvers }) => wrongSolvers) ?? named ?? first;
    case "practise":
      return mode === "predict"
        ? (ownerOf(algorithm, predicted) ?? named ?? first)
        : (named ?? usual);
    case "lesson":
      return named ?? usual;
    case "worksheet":
      return named ?? numbered((ownerOfRace(algorithms) ?? usual).format.id);
    case "proof":
      return ownerOf(claim ?? algorithm, argued) ?? named ?? usual;
    case "embed":
      return (
        ownerOf(claim, argued) ?? ownerOf(algorithm) ?? named ?? ownerOfRace(algorithms) ?? usual
      );
    default:
      return ownerOf(algorithm) ?? named ?? usual;
  }
}

/** As `problemIn`, but it says so if the link's `problem` is not that one. */
export function readProblem(link: Link): Problem {
  const [problem, numbers] = [problemIn(link.fields), problems().map(({ number }) => `${number}`)];
  if (link.choice("problem", numbers, `${problem.number}`) !== `${problem.number}`)
    link.warn("problem", `${problem.number}, to agree with the rest of the link`);
  return problem;
}

export function readLanguage(link: Link, name = "code"): Language {
  return link.choice(name, Object.keys(LANGUAGES) as Language[], "python");
}

/** A list of solvers, whose length `range` puts in words. */
export function readSolvers(
  link: Link,
  known: string[],
  fallback: string[],
  [fewest, most, range]: [number, number, string],
): string[] {
  const ids = [...new Set(wordsOf(link.text("algorithms") ?? fallback.join()))];
  if (ids.every((id) => known.includes(id)) && ids.length >= fewest && ids.length <= most)
    return ids;
  link.warn("algorithms", `${range} of ${known.join(", ")}`);
  return fallback;
}
