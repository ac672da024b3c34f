/** Which problems and solvers a view offers. */
import type { Problem, SolverSummary } from "#generated/glue.js";
import { allSolversOf, numbered, problems } from "../catalogue/index.js";

/** The problems that share this one's format, each with only the solvers that are `listed` for it. */
export function siblingsWith(
  problem: Problem,
  listed: (problem: Problem) => { solver: string }[],
): Problem[] {
  return siblingsOf(problem).map((sibling) => ({
    ...sibling,
    solvers: sibling.solvers.filter(({ id }) =>
      listed(sibling).some(({ solver }) => solver === id),
    ),
  }));
}

export function solverIds(among: Problem[]): string[] {
  return among.flatMap(({ solvers }) => solvers.map(({ id }) => id));
}

/** With those of the wrong solvers. */
export function allSolverIds(among: Problem[]): string[] {
  return among.flatMap(allSolversOf).map(({ id }) => id);
}

export interface SolverGroup {
  heading: string;
  /** Its problem's number, where that is worth showing. */
  number?: number;
  solvers: SolverSummary[];
}

export function byProblem(among: Problem[]): SolverGroup[] {
  return among.map(({ question, number, solvers }) => ({ heading: question, number, solvers }));
}

/** A problem with few solvers has one group. */
export function byIdea(problem: Problem): SolverGroup[] {
  if (problem.ideas.length === 0) return byProblem([problem]);
  return problem.ideas.map(({ name, solvers: ids }) => ({
    heading: name,
    solvers: problem.solvers.filter(({ id }) => ids.includes(id)),
  }));
}

export function wrongGroup({ number, wrongSolvers }: Problem): SolverGroup[] {
  return [{ heading: "Wrong on purpose", number, solvers: wrongSolvers }];
}

/** The problems that have this one's format, itself among them. */
export function siblingsOf({ format }: Problem): Problem[] {
  return problems().filter((other) => other.format.id === format.id);
}

/** The first idea for the problem's format, and its reference. */
export function usualRace(problem: Problem): string[] {
  const { baseline, reference } = numbered(problem.format.id);
  return [baseline, reference];
}
