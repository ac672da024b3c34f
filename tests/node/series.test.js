/** The series, as the package's full entry offers it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "jump-game";
import { init, parse, solve, trace } from "jump-game/full";
import { generate, problems, samples } from "../support/site-wasm.js";

await Promise.all([init(), core.init()]);

const series = problems().slice(2);

test("each problem's pasted example is read and solved", () => {
  const rows = [
    [1024, "clips = [[0,3],[2,4],[3,6]], time = 5", 2, [0, 2]],
    [1024, "clips = [[0,1],[2,4]], time = 4", null, null],
    [1326, "n = 4, ranges = [1,0,0,2,0]", 2, [0, 3]],
    [1871, 's = "010110", minJump = 2, maxJump = 3', true, [0, 2, 5]],
    [1306, "arr = [4,2,3,0,3,1,2], start = 5", true, [5, 4, 1, 3]],
    [1345, "arr = [-5,1,2,3,-5,9]", 2, [0, 4, 5]],
    [1696, "nums = [1,-4,-2,5,-9,3], k = 2", 7, [0, 2, 3, 5]],
  ];
  for (const [problem, text, answer, path] of rows) {
    const { nums, params, notes } = parse(text, { problem });
    assert.deepEqual(notes, [], text);
    for (const { id } of series.find(({ number }) => number === problem).solvers) {
      const run = trace(id, nums, params);
      assert.deepEqual([run.result.answer, run.result.path], [answer, path], text);
      assert.deepEqual(solve(id, nums, params), run.result);
      run.free();
    }
  }
  assert.deepEqual(parse("[[0,3]], time = 2", { problem: 1024 }), {
    nums: [[0, 3]],
    params: { time: 2 },
    notes: [],
  });
  assert.equal(solve("1871-bfs", "0100", { minJump: 2, maxJump: 2 }).answer, false);
});

test("without a problem, or with 55 or 45, all is as it was", () => {
  assert.deepEqual(parse("2,0"), { nums: [2, 0], notes: [] });
  assert.deepEqual(parse("2,0", { problem: 45 }), { nums: [2, 0], params: {}, notes: [] });
  assert.throws(() => parse("2,-1"), /is negative/);
  assert.deepEqual(["1,0", "0"].map(parse), ["1,0", "0"].map(core.parse));
  assert.equal(solve("memo", [2, 3, 1, 1, 4], "anything").answer, 2);
});

test("a variable may lie to the left of the array", () => {
  assert.deepEqual(trace("1306-bfs", [2, 1, 0], { start: 0 }).frame(2).vars, { i: 0, j: -2 });
});

test("a refusal names its cause, and any limit", () => {
  const ones = (length) => new Array(length).fill(1);
  const rows = [
    ["1696-deque", [1], undefined, /needs k in its params, and k is missing/],
    ["1696-deque", [1], { K: 1 }, /has no “K”/],
    ["1696-deque", [1], { k: 0 }, /k is 0.*from 1 to 100,000/],
    ["1696-deque", [1], { k: 1.5 }, /k is 1\.5/],
    ["1696-deque", [1], 2, /params must be an object/],
    ["1696-deque", [1, 2 ** 32 + 1], { k: 1 }, /nums\[1\] is 4294967297.*-10,000 to 10,000/],
    ["1696-deque", "1,2", { k: 1 }, /must be an array/],
    ["1696-dp", ones(100_000), { k: 5001 }, /limit for DP is an n × k of 500,000,000/],
    ["1345-bfs", ones(50_001), {}, /50,001 cells.*1345 is 50,000/],
    ["1306-bfs", [0, 2], { start: -1 }, /start is -1.*from 0 to the last index/],
    ["1306-bfs", [0, 1], { start: 2 }, /start is 2, but the last index is 1/],
    ["1871-bfs", "10", { minJump: 1, maxJump: 1 }, /s\[0\] is 1/],
    ["1871-bfs", "00", { minJump: 2, maxJump: 1 }, /more than maxJump/],
    ["1326-levels", [0, 101], {}, /ranges\[1\] is 101.*0 to 100/],
    ["1024-levels", [[3, 1]], { time: 1 }, /can't end before it starts/],
    ["1024-levels", [0, 1], { time: 1 }, /clips\[0\] is not a pair/],
    ["1024-levels", new Array(101).fill([0, 1]), { time: 1 }, /101 clips.*is 100\./],
    ["memo", ones(30_001), {}, /30,000/],
    ["1696", [1], {}, /no algorithm “1696”.*1696-deque/],
  ];
  for (const [id, nums, params, message] of rows)
    assert.throws(() => solve(id, nums, params), message);
  assert.throws(() => parse("1", { problem: 46 }), /problem can't be 46.*1696/);
});

test("each worst case is traced at LeetCode's full size, and can be read anywhere", () => {
  for (const { number, format, reference } of series) {
    const made = generate(number, samples(number).worst, format.most, 1);
    const params = Object.fromEntries(format.params.map(({ name }, at) => [name, made.params[at]]));
    const run = trace(reference, made.nums, params);
    for (const step of [run.length - 1, 0, run.length >> 1])
      assert.equal(run.frame(step).step, step);
    assert.ok(run.length > format.most, reference);
    run.free();
  }
});

test("the core entry has none of it, and says where it is", () => {
  for (const id of [
    "memo",
    "table",
    ...series.flatMap(({ solvers }) => solvers.map(({ id }) => id)),
  ])
    assert.throws(() => core.solve(id, [0]), /jump-game-full\.js/);
});
