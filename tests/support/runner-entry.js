/** Bundled for a browser by `runner-page.js`: the judge and the recorder, without the page. */
import { caseOf, problems } from "#generated/glue.js";
import { CODE_LANGUAGES, judge, observe, prepare } from "../../www/runner/index.js";
import { finishesSoon } from "../../www/runner/observe.js";
import { Session } from "../../www/runner/session.js";
import { SMALL_PATIENCE, isAnswer } from "../../www/runner/verdict.js";
import { start } from "../../www/solvers/index.js";

const use = [() => {}, new AbortController().signal];

/** A test may give only the array, where there are no parameters. */
const inputOf = (given) => (Array.isArray(given) ? { nums: given, params: [] } : given);

export async function read({ problem, ...rest }) {
  await start();
  // A new sandbox for each of a thousand runs would be most of the tests' time.
  for (const language of Object.values(CODE_LANGUAGES))
    (await language.toolchain()).isSlowToStart = true;
  return prepare({ problem: problems().find(({ number }) => number === problem), ...rest }, ...use);
}

export const verdictOf = (solution) => judge(solution, ...use);

/** Whether it is right on one array after another, as they come from a judge's test box. */
export function passes(solution, arrays) {
  const { problem, language, excerpt } = solution;
  return Session.use(language, ...use, async (session) => {
    const inputs = arrays.map(inputOf);
    for (const input of inputs.filter(({ nums }) => nums.length < 9))
      if (!(await finishesSoon(session, solution, input))) return false;
    await session.load(excerpt);
    for (const input of inputs) {
      const outcome = await session.askOnce({ type: "run", inputs: [input] }, SMALL_PATIENCE);
      if (!isAnswer(outcome?.value, caseOf(problem.number, input).expected)) return false;
    }
    return true;
  });
}

export async function surveys(solution, arrays) {
  const all = [];
  for (const nums of arrays) all.push(await story(solution, nums, 0));
  return all;
}

/** Its survey and its frames, or only its last where there are more than `most`. */
export async function story(solution, nums, most = 3000) {
  const observed = await observe({ solution, input: inputOf(nums) }, ...use);
  const survey = observed.survey();
  const steps = survey.length > most ? [survey.length - 1] : Array(survey.length).keys();
  const frames = Array.from(steps, (step) => observed.frame(step, 32));
  observed.free();
  return { ...survey, frames };
}
