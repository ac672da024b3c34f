import assert from "node:assert/strict";
import { test } from "node:test";
import { readListings } from "../../scripts/build/listings.js";
import { allSmall, seededRandom } from "../support/arrays.js";
import { Recorder, objection, problems, solve } from "../support/site-wasm.js";
import { RUNNERS } from "./listing-runners.js";

const everySolver = problems().flatMap(({ solvers, mistakes, entry }) =>
  [...solvers, ...mistakes.map(({ solver }) => solver)].map((solver) => ({ ...solver, entry })),
);
const files = ["www/listings", "www/listings/mistakes"].flatMap(readListings);
const repairs = readListings("www/listings/repairs");
const asInput = (arrays) => arrays.map((nums) => `${nums.join(" ")}\n`).join("");
const listingOf = (id, language, among = files) =>
  among.find((file) => file.solver === id && file.language === language);
const arrays = [...allSmall(4), ...seededRandom(300), [1, 2147483647, 0, 0]];

function tagsUsedBy(id) {
  const tags = new Set();
  for (const nums of allSmall(4)) {
    const run = new Recorder(id, nums).finish();
    for (let step = 0; step < run.length; step++) {
      const { scene } = run.frame(step);
      for (const { line } of [scene, ...scene.notes]) tags.add(line);
    }
    run.free();
  }
  return tags;
}

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`every ${language} listing compiles, and answers as its solver does`, () => {
    const listings = everySolver.map(({ id, entry }) => ({
      code: listingOf(id, language).code,
      entry,
    }));
    const lines = run(listings, asInput(arrays)).split("\n");
    arrays.forEach((nums, index) => {
      const expected = everySolver.map(({ id }) => String(solve(id, nums).answer ?? -1));
      assert.deepEqual(lines[index].trim().split(" "), expected, `on [${nums}]`);
    });
  });

  test(`every repaired ${language} listing compiles, and is right`, () => {
    for (const { number, entry, mistakes: repaired } of problems()) {
      const listings = repaired.map(({ solver }) => ({
        code: listingOf(solver.id, language, repairs).code,
        entry,
      }));
      const fair = [...arrays, ...allSmall(5)].filter((nums) => !objection(number, nums));
      const lines = run(listings, asInput(fair)).split("\n");
      fair.forEach((nums, index) => {
        const expected = repaired.map(({ right }) => String(solve(right, nums).answer));
        assert.deepEqual(lines[index].trim().split(" "), expected, `on [${nums}]`);
      });
    }
  });
}

test("every line that a frame points to is tagged once in every language", () => {
  for (const { id, wrong } of everySolver) {
    const wanted = [...tagsUsedBy(id), ...(wrong ? ["fault"] : [])];
    for (const language of Object.keys(RUNNERS)) {
      const tags = listingOf(id, language).tags.flat();
      for (const tag of wanted) {
        assert.equal(
          tags.filter((other) => other === tag).length,
          1,
          `@${tag} in ${id}, ${language}`,
        );
      }
    }
  }
});
