/** Bundled for a browser by `runner-page.js`: the judge and the recorder, without the page. */
import { problems } from "#generated/glue.js";
import { judge, observe, prepare } from "../../www/runner/index.js";
import { start } from "../../www/solvers/index.js";

const use = [() => {}, new AbortController().signal];

export async function read({ problem, ...rest }) {
  await start();
  return prepare({ problem: problems().find(({ number }) => number === problem), ...rest }, ...use);
}

export const verdictOf = (solution) => judge(solution, ...use);

export const record = (solution, nums) => observe({ solution, nums }, ...use);

/** Its survey and its frames, or only its last where there are more than `most`. */
export async function story(solution, nums, most = 3000) {
  const observed = await record(solution, nums);
  const survey = observed.survey();
  const steps = survey.length > most ? [survey.length - 1] : Array(survey.length).keys();
  const frames = Array.from(steps, (step) => observed.frame(step, 32));
  observed.free();
  return { ...survey, frames };
}
