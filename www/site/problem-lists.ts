/** Which problems and solvers a view offers. */
import type { Problem, Solver } from "#generated/glue.js";
import { allSolversOf, numbered, problems, wrongSolversOf } from "../catalogue/index.js";

/** The problems that have exercises, with only the solvers that those ask about. */
export function exercised(): Problem[] {
  const trimmed = problems().map((problem) => ({
    ...problem,
    solvers: problem.solvers.filter(({ id }) =>
      problem.exercises.some(({ solver }) => solver.id === id),
    ),
  }));
  return trimmed.filter(({ solvers }) => solvers.length > 0);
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
  solvers: Solver[];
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

/** A group, if the problem has any mistakes. */
export function wrongGroup(problem: Problem): SolverGroup[] {
  const solvers = wrongSolversOf(problem);
  return solvers.length > 0
    ? [{ heading: "Wrong on purpose", number: problem.number, solvers }]
    : [];
}

/** The problems that have this one's format, itself among them. */
export function siblingsOf({ format }: Problem): Problem[] {
  return problems().filter((other) => other.format.id === format.id);
}

/** A slow solver and the reference, where the problem's format has both. */
export function usualRace(problem: Problem): string[] | undefined {
  const { baseline, reference } = numbered(problem.format.id);
  return baseline ? [baseline, reference] : undefined;
}
