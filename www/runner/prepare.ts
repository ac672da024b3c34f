/** Works out what pasted code is: its language, its problem, and the function that is meant. */
import { type Problem, caseOf, problems } from "#generated/glue.js";
import { affinity, candidatesIn, isNamedLike, likeliest } from "./candidates.js";
import type { ReportActivity } from "./language.js";
import { CODE_LANGUAGES, CODE_LANGUAGE_IDS, type CodeLanguage } from "./languages.js";
import { neededStatements } from "./needed.js";
import type { Definition, Excerpt, Fault } from "./sandbox/protocol.js";
import { Session } from "./session.js";
import type { Solution, Submission } from "./solution.js";
import { SMALL_PATIENCE } from "./verdict.js";

/** Each problem has a different answer on it, which even a wrong solution is likely to give. */
const PROBE = [1, 1, 0];
/** Rust, Go, Swift, Kotlin and C#. */
const UNSUPPORTED =
  /^\s*(impl Solution|(pub )?fn \w+\(|func? \w+\(|using System\b|public (bool|int) (Can)?Jump\()/m;

/** Takes off what copying from a web page or a chat leaves, and keeps every line's number. */
function tidy(code: string): string {
  return code
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .replace(/^```[\w+]*[ \t]*$/gm, "");
}

async function languageOf(code: string, given: CodeLanguage): Promise<CodeLanguage | undefined> {
  for (const language of new Set([given, ...CODE_LANGUAGE_IDS])) {
    if (await CODE_LANGUAGES[language].recognises(code)) return language;
  }
  return UNSUPPORTED.test(code) ? undefined : given;
}

/** Its name counts, unless what it returns says otherwise. */
async function problemOf(
  session: Session,
  excerpt: Excerpt,
  definition: Definition,
  given: Problem,
): Promise<Problem> {
  const others = problems().filter(({ number }) => number !== given.number);
  if (affinity(definition, given) > 2) return given;
  const loaded = await session.load(excerpt);
  const outcome =
    loaded && !loaded.fault
      ? await session.askOnce({ type: "run", arrays: [PROBE] }, SMALL_PATIENCE)
      : undefined;
  const answers = ({ number }: Problem): boolean =>
    caseOf(number, Uint32Array.from(PROBE)).expected === outcome?.value;
  const isNamed = (problem: Problem): boolean =>
    affinity(definition, problem) > Math.max(1, affinity(definition, given));
  return [given, ...others].find(answers) ?? others.find(isNamed) ?? given;
}

async function read(session: Session, submission: Submission): Promise<Solution> {
  const { language, code, choice } = submission;
  const unread = { ...submission, asksAll: !!submission.asksAll, candidates: [] };
  const { outline, fault } = await session.outline(code);
  if (!outline) return { ...unread, fault: fault ?? { message: "It took too long to read." } };

  const candidates = candidatesIn(outline.definitions, problems());
  const others = problems().filter(({ number }) => number !== submission.problem.number);
  const chosen =
    candidates.find(({ key }) => key === choice) ??
    likeliest(candidates, submission.problem, others);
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
    isTraced: false,
  };
  const problem = await problemOf(session, excerpt, definition, submission.problem);
  const asksAll =
    problem.entriesAskingAll.length > 0 &&
    (submission.asksAll ?? isNamedLike(definition, problem.entriesAskingAll));
  return { problem, language, code, asksAll, candidates, chosen, excerpt };
}

function uncallable(definition: Definition | undefined, { entry }: Problem): Fault {
  const message = definition
    ? `${definition.name} takes ${definition.parameters.join(", ")}. Give it only the array, or the array and its length, or add a function that does.`
    : `No function that takes an array was found. Put the solution in one, such as ${entry}(nums).`;
  return { message, line: definition?.line, unsupported: true };
}

export async function prepare(
  submission: Submission,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Solution> {
  const code = tidy(submission.code);
  const language = await languageOf(code, submission.language);
  if (language)
    return Session.use(language, report, signal, (session) =>
      read(session, { ...submission, language, code }),
    );
  const names = Object.values(CODE_LANGUAGES).map(({ name }) => name);
  const message = `This is not one of the languages that run here: ${names.join(", ")}.`;
  return { ...submission, asksAll: false, candidates: [], fault: { message, unsupported: true } };
}
