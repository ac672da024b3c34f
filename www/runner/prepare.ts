/** Works out what pasted code is: its language, its problem, and the function that is meant. */
import { type Problem, caseOf, problems } from "#generated/glue.js";
import { grouped } from "../common/index.js";
import { CALL_COST, CHECK_MILLISECONDS, RUNAWAY, budgetFor } from "./budgets.js";
import { affinity, candidatesIn, declaredProblem, isNamedLike, likeliest } from "./candidates.js";
import type { ReportActivity } from "./language.js";
import { CODE_LANGUAGES, CODE_LANGUAGE_IDS, type CodeLanguage } from "./languages.js";
import { neededStatements } from "./needed.js";
import type { Definition, Excerpt, Fault } from "./sandbox/protocol.js";
import { OutOfTime, Session } from "./session.js";
import { parametersOf } from "./signature.js";
import type { Solution, Submission } from "./solution.js";
import { withOwnComments, withoutPasteMarks } from "./tidy.js";

const PROBE_PATIENCE = 2000;
const [MOST_CHARACTERS, MOST_LINES] = [100_000, 5000];
/** Rust, Go, Swift, Kotlin and C#. */
const UNSUPPORTED =
  /^\s*(impl Solution|(pub )?fn \w+\(|func? \w+\(|using System\b|public (bool|int) (Can)?Jump\()/m;

const codeIn = (language: CodeLanguage, pasted: string): string =>
  withOwnComments(pasted, CODE_LANGUAGES[language].comment ?? "//");

async function languageOf(code: string, given: CodeLanguage): Promise<CodeLanguage | undefined> {
  for (const language of new Set([given, ...CODE_LANGUAGE_IDS])) {
    if (await CODE_LANGUAGES[language].recognises(codeIn(language, code))) return language;
  }
  return UNSUPPORTED.test(code) ? undefined : given;
}

const answerOf = ({ number }: Problem, nums: number[]): unknown =>
  caseOf(number, { nums, params: [] }).expected;

/** Whether it gives a problem's answers on all of these arrays. */
async function answersOf(
  session: Session,
  excerpt: Excerpt,
  arrays: number[][],
): Promise<(problem: Problem) => boolean> {
  const inputs = arrays.map((nums) => ({ nums, params: [] }));
  const loaded = await session.load(excerpt);
  const budget = budgetFor(inputs, CALL_COST / RUNAWAY);
  const { outcomes } =
    loaded.fault || loaded.isOverBudget
      ? { outcomes: [] }
      : await session.ask({ type: "run", inputs, budget }, { patience: PROBE_PATIENCE });
  return (problem) =>
    arrays.length > 0 &&
    arrays.every((nums, at) => answerOf(problem, nums) === outcomes[at]?.value);
}

/**
 * Guesses the problem from the function's name, then checks the guess against its answers. `others`
 * have the given problem's format.
 */
async function problemOf(
  session: Session,
  excerpt: Excerpt,
  definition: Definition,
  [given, ...others]: [Problem, ...Problem[]],
): Promise<Problem> {
  const isNamesake = (problem: Problem): boolean =>
    problem.format.id !== given.format.id &&
    [problem, given].every(({ format }) => format.params.length === 0 && !format.lastIndex) &&
    affinity(definition, problem) > 2 &&
    problem.judging.returns === given.judging.returns;
  const namesake = problems().find(isNamesake);
  if (namesake) {
    const tellsApart = (nums: number[]): boolean =>
      answerOf(given, nums) !== answerOf(namesake, nums);
    const probes = [given, namesake].flatMap(({ judging }) => judging.probes).filter(tellsApart);
    if ((await answersOf(session, excerpt, probes))(namesake)) return namesake;
  }
  if (others.length === 0 || affinity(definition, given) > 2) return given;

  const answers = await answersOf(session, excerpt, given.judging.probes);
  const isNamed = (problem: Problem): boolean =>
    affinity(definition, problem) > Math.max(1, affinity(definition, given));
  return [given, ...others].find(answers) ?? others.find(isNamed) ?? given;
}

/** The problem that the code is taken to be for, and the others that have its format. */
function problemsFor(definitions: Definition[], given: Problem): [Problem, ...Problem[]] {
  const all = problems();
  const declared = declaredProblem(definitions, given, all);
  const first = declared && declared.format.id !== given.format.id ? declared : given;
  const isSibling = ({ number, format }: Problem): boolean =>
    number !== first.number && format.id === first.format.id;
  return [first, ...all.filter(isSibling)];
}

async function read(session: Session, submission: Submission): Promise<Solution> {
  const { language, code, choice } = submission;
  const unread = { ...submission, asksAll: !!submission.asksAll, candidates: [] };
  const { outline, fault } = await session.outline(code);
  if (!outline)
    return { ...unread, fault: fault ?? { message: "It could not be read.", unsupported: true } };

  const possible = problemsFor(outline.definitions, submission.problem);
  const [assumed, ...others] = possible;
  const candidates = candidatesIn(outline.definitions, possible);
  const chosen =
    candidates.find(({ key }) => key === choice) ?? likeliest(candidates, assumed, others);
  if (!chosen?.arguments)
    return {
      ...unread,
      candidates,
      chosen,
      fault: uncallable(chosen?.definition, submission.problem),
    };

  const { definition } = chosen;
  const excerpt = {
    code,
    definition: outline.definitions.indexOf(definition),
    statements: neededStatements(outline.statements, definition),
    arguments: chosen.arguments,
    items: assumed.format.items,
    isTraced: false,
  };
  const problem = await problemOf(session, excerpt, definition, possible);
  const { entriesAskingAll } = problem.judging;
  const asksAll =
    entriesAskingAll.length > 0 &&
    (submission.asksAll ?? isNamedLike(definition, entriesAskingAll));
  return { problem, language, code, asksAll, candidates, chosen, excerpt };
}

function uncallable(definition: Definition | undefined, problem: Problem): Fault {
  const names = parametersOf(problem);
  const wanted = names.includes(",")
    ? `exactly ${names}`
    : "only the array, or the array and its length";
  const message = definition
    ? `${definition.name} takes ${definition.parameters.join(", ")}. Give it ${wanted}, or add a function that does.`
    : `No function that takes an array was found. Put the solution in one, such as ${problem.judging.entry}(${names}).`;
  return { message, line: definition?.line, unsupported: true };
}

/** The limit that the code is past, if it is past one. */
function excessOf(code: string): string | undefined {
  if (code.length > MOST_CHARACTERS) return `${grouped(MOST_CHARACTERS)} characters`;
  return code.split("\n").length > MOST_LINES ? `${grouped(MOST_LINES)} lines` : undefined;
}

export async function prepare(
  submission: Submission,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Solution> {
  const unread = (message: string, language = submission.language): Solution => ({
    ...{ ...submission, language },
    ...{ asksAll: false, candidates: [], fault: { message, unsupported: true } },
  });
  const excess = excessOf(submission.code);
  if (excess) return unread(`The code is longer than our limit of ${excess}.`);
  const pasted = withoutPasteMarks(submission.code);
  const language = await languageOf(pasted, submission.language);
  if (!language) {
    const names = Object.values(CODE_LANGUAGES).map(({ name }) => name);
    return unread(`This is not one of the languages that run here: ${names.join(", ")}.`);
  }
  const terms = { report, signal, milliseconds: CHECK_MILLISECONDS };
  return Session.use(language, terms, (session) =>
    read(session, { ...submission, language, code: codeIn(language, pasted) }),
  ).catch((error: unknown) => {
    if (error instanceof OutOfTime)
      return unread(`It could not be read. ${error.message}`, language);
    throw error;
  });
}

/** Fetches and starts a language's runtime, so that its first check needn't wait. */
export function warm(
  language: CodeLanguage,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<void> {
  const terms = { report, signal, milliseconds: CHECK_MILLISECONDS };
  return Session.use(language, terms, (session) => session.warm());
}
