import assert from "node:assert/strict";
import { test } from "node:test";
import { LISTING_FOLDERS, readListings } from "../../scripts/build/listings.js";
import { allSmall, seededRandom } from "../support/arrays.js";
import {
  Recorder,
  checkRound,
  course,
  objection,
  problems,
  samples,
  solve,
} from "../support/site-wasm.js";
import { RUNNERS } from "./listing-runners.js";

const plain = (nums) => ({ nums, params: [] });
const arrays = [...allSmall(4), ...seededRandom(300), [1, 2147483647, 0, 0]].map(plain);

/** For the series: its examples, and a spread of what a learner's code is tried on. */
function inputsOf({ number, format }) {
  if (format.id === 45) return arrays;
  const cases = [0, 1, 2, 8].flatMap((round) => checkRound(number, false, round));
  return [
    ...samples(number).examples,
    ...cases.filter((_, at) => at % 5 === 0).map(({ input }) => input),
  ];
}

/** A mistake's listing may be endless, or exponential. */
function endsSoon(id, input) {
  const run = new Recorder(id, input).finish();
  const isShort = !run.isStopped && run.totalWork < 20_000;
  run.free();
  return isShort;
}

const everySolver = problems().flatMap((problem) => {
  const inputs = inputsOf(problem);
  return [...problem.solvers, ...problem.wrongSolvers].map((solver) => ({
    ...solver,
    problem,
    inputs: solver.wrong ? inputs.filter((input) => endsSoon(solver.id, input)) : inputs,
  }));
});
const files = LISTING_FOLDERS.flatMap(readListings);
const repairs = readListings("www/listings/repairs");
const listingOf = (id, language, among = files) =>
  among.find((file) => file.solver === id && file.language === language);

/** Each listing must answer its `inputs` as the solver `id` does. */
function assertAnswers(run, listings) {
  const calls = listings.flatMap(({ id, of = id, inputs }, place) =>
    inputs.map((input) => ({ id, of, place, ...input })),
  );
  const lineOf = ({ place, nums, params: [first = 0, second = 0] }) =>
    [place, first, second, ...nums].join(" ");
  const answers = run(listings, `${calls.map(lineOf).join("\n")}\n`).split("\n");
  calls.forEach(({ id, of, nums, params }, at) =>
    assert.equal(
      answers[at].trim(),
      String(solve(id, nums, params).answer ?? -1),
      `${of} on [${nums}], ${params}`,
    ),
  );
}

function tagsUsedBy(id, inputs) {
  const tags = new Set();
  for (const { nums, params } of inputs.filter(({ nums }) => nums.length <= 6)) {
    const run = new Recorder(id, { nums, params }).finish();
    for (let step = 0; step < run.length; step++) {
      const { scene } = run.frame(step);
      for (const { line } of [scene, ...scene.notes]) tags.add(line);
    }
    run.free();
  }
  return tags;
}

const everyRepair = problems().flatMap((problem) => {
  const all = [...inputsOf(problem), ...(problem.format.id === 45 ? allSmall(5).map(plain) : [])];
  const inputs = all.filter((input) => !objection(problem.number, input));
  // Any other mistake is repaired into its right solver's listing.
  const repaired = course(problem.number).mistakes.filter(({ solver }) =>
    listingOf(solver.id, "python", repairs),
  );
  return repaired.map(({ solver, right }) => ({
    id: right,
    of: solver.id,
    problem,
    inputs,
  }));
});

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`every ${language} listing answers as its solver does, and every repair is right`, () => {
    assertAnswers(run, [
      ...everySolver.map((solver) => ({ ...solver, code: listingOf(solver.id, language).code })),
      ...everyRepair.map((repair) => ({
        ...repair,
        code: listingOf(repair.of, language, repairs).code,
      })),
    ]);
  });
}

test("every line that a frame points to is tagged once in every language", () => {
  for (const { id, wrong, inputs } of everySolver) {
    const wanted = [...tagsUsedBy(id, inputs), ...(wrong ? ["fault"] : [])];
    for (const language of Object.keys(RUNNERS)) {
      const tags = listingOf(id, language).tags.flat();
      for (const tag of wanted)
        assert.equal(
          tags.filter((other) => other === tag).length,
          1,
          `@${tag} in ${id}, ${language}`,
        );
    }
  }
});
