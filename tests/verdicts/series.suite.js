/** Check my code on the rest of the series. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { runner } from "../support/node-runner.js";
import { problems, samples } from "../support/site-wasm.js";
import { IN_C, IN_TYPESCRIPT, SLIPS, SLOW, listing } from "./series-solutions.js";

const series = problems().slice(2);

const call = async (action, solution, ...args) =>
  runner[action](await runner.read(solution), ...args);

function changed(id, ...changes) {
  const code = changes.reduce(
    (code, [old, made]) => {
      assert.ok(code.includes(old), old);
      return code.replace(old, made);
    },
    listing(id, "javascript"),
  );
  return { problem: parseInt(id), language: "javascript", code };
}

test("each problem's linear solver passes", async () => {
  for (const { reference } of series)
    assert.equal((await call("verdictOf", changed(reference))).kind, "passed", reference);
});

test("a slip is shrunk to the smallest input of its own problem", async () => {
  for (const [id, slip, nums, params] of SLIPS) {
    const { kind, failing, minimal } = await call("verdictOf", changed(id, slip));
    assert.deepEqual([kind, minimal], ["wrong", true], id);
    if (params) assert.deepEqual(failing.case.input, { nums, params }, id);
    else assert.equal(failing.case.size, nums, id);
  }
});

test("each problem's own trap catches code that is quadratic", async () => {
  for (const [id, ...changes] of SLOW)
    assert.equal((await call("verdictOf", changed(id, ...changes))).kind, "slow", id);
});

test("each mistake is named: by its answers, or if it is slow or endless, by its counts", async () => {
  for (const { id } of series.flatMap(({ wrongSolvers }) => wrongSolvers))
    assert.equal((await call("verdictOf", changed(id))).mistake?.solver.id, id);
});

test("an endless or a slow mistake is named in the other languages too", async () => {
  for (const [language, id] of [
    ["python", "1306-start-guard"],
    ["java", "1345-late-mark"],
    ["cpp", "1306-no-visited"],
  ]) {
    const solution = { problem: parseInt(id), language, code: listing(id, language) };
    assert.equal((await call("verdictOf", solution)).mistake?.solver.id, id);
  }
});

test("code that is slow for a reason of its own is not named as a mistake", async () => {
  const inList = changed("1306-bfs", ["!seen.has(j)", "!queue.includes(j)"]);
  for (const solution of [inList, changed("1345-scan")]) {
    const { kind, mistake } = await call("verdictOf", solution);
    assert.deepEqual([kind, mistake], ["slow", undefined]);
  }
});

test("code that is costly on every array is still tried on a long one", async () => {
  const capped = changed("1306-step-cap", ["steps === arr.length", "steps > 19"]);
  assert.equal((await call("verdictOf", capped)).kind, "wrong");
});

test("code that takes each level of 1871 for an interval is wrong, and not only slow", async () => {
  const code = `function canReach(s, minJump, maxJump) {
  for (let low = 0, high = 0; low <= high; ) {
    if (high === s.length - 1) return true;
    [low, high] = [s.indexOf("0", low + minJump), s.lastIndexOf("0", high + maxJump)];
    if (low < 0) break;
  }
  return false;
}`;
  assert.equal(
    (await call("verdictOf", { problem: 1871, language: "javascript", code })).kind,
    "wrong",
  );
});

test("each first idea is accepted, where the lesson says that it is", async () => {
  for (const id of ["1024-dp", "1326-dp", "1306-dfs", "1696-heap"])
    assert.equal((await call("verdictOf", changed(id))).kind, "passed", id);
});

const WITHOUT_LISTINGS = { c: IN_C, typescript: IN_TYPESCRIPT };

for (const language of ["python", "javascript", "typescript", "java", "cpp", "c"]) {
  test(`${language} is called as LeetCode calls it, and its run is drawn`, async () => {
    for (const { number, reference, reduction } of series) {
      const code =
        language in WITHOUT_LISTINGS
          ? WITHOUT_LISTINGS[language][number]
          : listing(reference, language);
      if (!code) continue;
      const { frames } = await call(
        "story",
        { problem: number, language, code },
        samples(number).examples[0],
      );
      assert.match(frames.at(-1).say, /^It returns \w+, which is right/, reference);
      const scenes = frames.map(({ scene }) => scene);
      assert.ok(
        scenes.some(({ pointers }) => pointers.length > 0),
        reference,
      );
      assert.equal(!!scenes[0].insets.lanes, !!reduction);
    }
  });
}

test("code is moved to the problem that its signature, or else its answers, are of", async () => {
  const problemOf = async (problem, code) =>
    (await runner.read({ problem, language: "javascript", code })).problem.number;
  for (const { number, reference } of series) {
    const code = listing(reference, "javascript");
    assert.deepEqual([await problemOf(45, code), await problemOf(number, code)], [number, number]);
  }
  const forward = listing("table", "javascript");
  assert.equal(await problemOf(1696, forward), 45);
  for (const given of [45, 1345])
    assert.equal(await problemOf(given, forward.replace("jump", "minJumps")), 45);
  const stopsAtZero = forward.replace(
    /jump(\(nums\) \{)/,
    "minJumps$1 if (nums.includes(0)) return -1;",
  );
  assert.notEqual(stopsAtZero, forward);
  assert.equal(await problemOf(1345, stopsAtZero), 45);
  assert.equal(await problemOf(55, "function canReach(arr, n) { return true }"), 55);
  assert.equal(
    await problemOf(1871, "function canReach(s, a, b) { return jump(0) }\nfunction jump(i) {}"),
    1871,
  );
});
