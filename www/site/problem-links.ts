/** How a link names a problem, its solvers and the language of their listings. */
import type { Problem } from "#generated/glue.js";
import { numbered, problems } from "../catalogue/index.js";
import { wordsOf } from "../common/index.js";
import { LANGUAGES, type Language } from "../player/index.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";
import { solverIds, usualRace } from "./problem-lists.js";

/** The views that share the user's array. */
export type SharingView = "watch" | "compare" | "check";
export const SHARING_VIEWS: SharingView[] = ["watch", "compare", "check"];

/** A link to a view on this problem, unless the view has no use for it. */
export function fieldsFor(view: SharingView, problem: Problem): Fields | undefined {
  if (view === "watch") return { view, algorithm: problem.reference };
  if (view === "check") return { view, problem: problem.number };
  const algorithms = usualRace(problem)?.join();
  return algorithms ? { view, algorithms } : undefined;
}

/** The problem that a link is on. One that names none, or names it wrongly, is on the first's format. */
export function problemIn({ view, problem, algorithm, algorithms }: Fields): Problem {
  const [id] = wordsOf(String((view === "compare" ? algorithms : algorithm) ?? ""));
  const isNamed = ({ number, solvers }: Problem): boolean =>
    view === "check" || !id
      ? `${number}` === `${problem}`
      : solvers.some((solver) => solver.id === id);
  return problems().find(isNamed) ?? (problems()[0] as Problem);
}

/** A link that names none means the first. */
export function readProblem(link: Link): Problem {
  const numbers = problems().map(({ number }) => String(number));
  return numbered(link.choice("problem", numbers, numbers[0] ?? ""));
}

export function readLanguage(link: Link, name = "code"): Language {
  return link.choice(name, Object.keys(LANGUAGES) as Language[], "python");
}

/** A list of solvers, whose length `range` puts in words. */
export function readSolvers(
  link: Link,
  among: Problem[],
  fallback: string[],
  [fewest, most, range]: [number, number, string],
): string[] {
  const ids = [...new Set(wordsOf(link.text("algorithms") ?? fallback.join()))];
  const known = solverIds(among);
  if (ids.every((id) => known.includes(id)) && ids.length >= fewest && ids.length <= most)
    return ids;
  link.warn("algorithms", `${range} of ${known.join(", ")}`);
  return fallback;
}
