/** Chooses the function to check, and works out how to call it. */
import type { Problem } from "#generated/glue.js";
import type { Argument, Definition } from "./sandbox/protocol.js";

export interface Candidate {
  /** Its name, and a number where several have that name. It outlasts most edits. */
  key: string;
  definition: Definition;
  /** `undefined` if it wants more than the array and its length. */
  arguments: Argument[] | undefined;
}

const LENGTH = /^(n|m|l|sz|(\w*_?)(len|length|size))$/i;
const ARRAY = /^(a|\w*(nums|numbers|arr|array|list))$/i;
const NOT_A_SOLUTION = /^(main|constructor|__\w+__|(run_?)?tests?([A-Z_\d]\w*)?|assert\w*)$/;

const plainName = (name: string): string => name.toLowerCase().replaceAll("_", "");

/** Whether its name is one of these, or a longer form of one. */
export function isNamedLike({ name }: Definition, entries: string[]): boolean {
  return entries.some((entry) => plainName(name).includes(entry));
}

/** How surely a name says that a function is for this problem, from 0 for not at all. */
export function affinity(definition: Definition, problem: Problem): number {
  const [name, entry] = [plainName(definition.name), plainName(problem.entry)];
  if (name === entry) return 4;
  if (problem.otherEntries.includes(name)) return 3;
  // Part of a name may be a whole word such as "jump", which is in both problems' names.
  const isTelling = entry !== problem.entry && name.includes(entry);
  return isTelling || isNamedLike(definition, problem.otherEntries)
    ? 2
    : Number(name.startsWith(entry));
}

function argumentsOf({ parameters, mayOmitArguments }: Definition): Argument[] | undefined {
  const [first = "", second = ""] = parameters;
  const isExact = parameters.length === 2 || mayOmitArguments;
  if (isExact && LENGTH.test(second)) return ["nums", "length"];
  if (isExact && second && LENGTH.test(first)) return ["length", "nums"];
  return parameters.length === 1 || mayOmitArguments ? ["nums"] : undefined;
}

/** Those that could be meant. A helper of another is left out, unless it has a judge's name. */
export function candidatesIn(definitions: Definition[], problems: Problem[]): Candidate[] {
  const possible = definitions.filter(
    ({ name, parameters, mayOmitArguments }) =>
      (parameters.length > 0 || (mayOmitArguments && /jump/i.test(name))) &&
      !NOT_A_SOLUTION.test(name),
  );
  const all = possible.map((definition) => {
    const namesakes = possible.filter(({ name }) => name === definition.name);
    const number = namesakes.length > 1 ? `.${namesakes.indexOf(definition) + 1}` : "";
    return { key: definition.name + number, definition, arguments: argumentsOf(definition) };
  });
  const isHelper = ({ name }: Definition): boolean =>
    possible.some((other) => other.name !== name && other.mentions.includes(name));
  const nameScore = (definition: Definition): number =>
    Math.max(...problems.map((problem) => affinity(definition, problem)));
  const callable = all.filter((candidate) => candidate.arguments);
  const preferences = [
    callable.filter(({ definition }) => {
      const isLikeOne = definition.parameters.length === 1 && /jump|reach/i.test(definition.name);
      return nameScore(definition) > 2 || isLikeOne || !isHelper(definition);
    }),
    callable,
  ];
  const likely = preferences.find((some) => some.length > 0) ?? all;
  // Beside a function that is named as a solution, a class's odd methods are not candidates.
  const named = likely.filter(({ definition }) => /jump|reach/i.test(definition.name));
  const isAttempt = ({ definition }: Candidate): boolean =>
    named.some(
      ({ definition: other }) =>
        other === definition || other.parameters[0] === definition.parameters[0],
    );
  return named.length > 0 ? likely.filter(isAttempt) : likely;
}

/** The best name wins. Of several with one name it is the last, as it is for the interpreter. */
export function likeliest(
  candidates: Candidate[],
  problem: Problem,
  others: Problem[],
): Candidate | undefined {
  const score = ({ definition }: Candidate): number =>
    affinity(definition, problem) ||
    -Math.max(...others.map((other) => affinity(definition, other)));
  const takesArray = ({ definition }: Candidate): number =>
    Number(definition.parameters.some((name) => ARRAY.test(name)));
  const [best] = candidates.toSorted(
    (a, b) => score(b) - score(a) || takesArray(b) - takesArray(a),
  );
  return candidates.findLast(({ definition }) => definition.name === best?.definition.name);
}
