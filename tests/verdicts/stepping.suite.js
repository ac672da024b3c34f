/** What is made of a learner's run. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runner } from "../support/node-runner.js";
import { problems } from "../support/site-wasm.js";
import { PASTED } from "./pasted.js";
import { SOLUTIONS } from "./solutions.js";
import { RIGHT_SOLUTIONS, WRONG_SOLUTIONS } from "./wrong-solutions.js";

const EXAMPLE = [2, 3, 1, 1, 4];
const ARRAYS = [[0], EXAMPLE, [3, 2, 1, 0, 4], [2, 2, 0, 1, 0], [1, 4, 1, 3, 0, 1, 2, 0, 1]];

const judged = [PASTED, SOLUTIONS]
  .flatMap(Object.entries)
  .flatMap(([language, rows]) =>
    rows.map(([name, problem, code, verdict]) => ({ name, problem, language, code, verdict })),
  );
const plain = ({ problem, language, code }) => ({ problem, language, code });

const call = async (action, solution, ...args) =>
  runner[action](await runner.read(plain(solution)), ...args);
const story = (solution, nums = EXAMPLE) => call("story", solution, nums);
const right = (name) => RIGHT_SOLUTIONS.find((solution) => solution.name === name);
const python = (code, problem = 55) => ({ problem, language: "python", code });
const javascript = (code, problem = 55) => ({ problem, language: "javascript", code });
const sentences = ({ frames }) => frames.map(({ say }) => say).join("\n");
const pointers = ({ frames }) =>
  [...new Set(frames.flatMap(({ scene }) => scene.pointers.map(({ name }) => name)))].sort();

describe("the picture", () => {
  test("indices and frontiers are pointers, and counts, lengths and values are not", async () => {
    const expected = {
      sweep: ["at", "edge", "far"],
      sweepJs: ["best", "end", "i", "landing"],
      window: ["furthest", "k", "left", "right"],
      table: ["i", "j"],
      hop: ["at", "j", "next"],
      greedy: ["i", "reach"],
      goal: ["goal", "i"],
      recursion: ["i"],
      fuel: [],
    };
    for (const [name, names] of Object.entries(expected))
      assert.deepEqual(pointers(await story(right(name))), names, name);
  });

  test("an index is known however the loop comes by it, but not within a slice", async () => {
    const cases = [
      [
        python("def canJump(nums):\n    for i, x in zip(range(len(nums)), nums): far = i + x"),
        "far,i",
      ],
      [javascript("function canJump(nums) { for (const i in nums) nums[i] }"), "i"],
      [javascript("const canJump = (nums) => nums.slice(0, 3).some((x, j) => x > 9)"), "j"],
      [
        javascript(
          "function canJump(nums) { for (let i = 0, far = 0; far < i + nums[i]; ) far++ }",
        ),
        "far,i",
      ],
    ];
    for (const [solution, names] of cases)
      assert.equal(pointers(await story(solution)).join(), names, solution.code);

    const sliced = python(
      "def canJump(nums):\n    i = 1\n    return len(nums) < 4 and nums[i] or canJump(nums[2:])",
    );
    const { frames } = await story(sliced);
    const inner = frames.findIndex(({ say }) => say === "canJump is called with nums = [1, 1, 4].");
    assert.deepEqual(
      [inner - 1, inner + 1].map((step) => frames[step].scene.pointers.length),
      [1, 0],
    );
  });

  test("only a boolean is said to be true", async () => {
    for (const solution of [
      python("def canJump(nums):\n    if nums[0]:\n        if nums[0] < 0: pass"),
      javascript("function canJump(nums) { if (nums[0]) if (nums[0] < 0); }"),
    ])
      assert.match(sentences(await story(solution)), /nums\[0\] counts as true[^]*< 0 is false/);
  });

  test("each step has its line, its numbers and a sentence, and a chapter is a pass", async () => {
    const { frames } = await story(right("sweep"));
    assert.deepEqual(
      frames.slice(2, 7).map(({ line, say }) => [line, say]),
      [
        [4, "at is set to 0."],
        [5, "far goes from 0 to 2. Here at is 0 and nums[0] is 2."],
        [6, "at == edge is true. Here at is 0 and edge is 0."],
        [7, "count goes from 0 to 1."],
        [8, "edge goes from 0 to 2. Here far is 2."],
      ],
    );
    assert.deepEqual(frames[6].vars, { count: 1, edge: 2, far: 2, at: 0 });
    const chapters = [...new Set(frames.map(({ scene }) => scene.chapter))];
    assert.deepEqual(chapters, ["start", ...[1, 2, 3, 4].map((n) => `pass ${n} of 4`), "end"]);
    assert.equal(new Set(frames.map(({ slots }) => slots.map(({ name }) => name).join())).size, 1);
  });

  test("a parallel list is a row, with its reads and writes", async () => {
    for (const [name, values] of [
      ["table", "0,1,1,2,2"],
      ["tableBack", "2,1,2,1,0"],
      ["queue", "0,1,1,2,2"],
    ]) {
      const rows = (await story(right(name))).frames.map(({ scene }) => scene.rows[0]);
      assert.equal(rows.at(-1).values.join(), values, name);
      assert.ok(
        rows.some(({ read, written }) => read !== null && written !== null),
        name,
      );
    }
  });

  test("queues, stacks, sets and maps are shown as they change", async () => {
    const solutions = [
      python(`def canJump(nums):
    queue, stack, seen, names = deque([1]), [1], {1}, {}
    queue.append(2); stack.append(2); seen.add(2); names["a"] = 1
    queue.popleft(); stack.pop(); seen.discard(1)
    return True`),
      javascript(`function canJump(nums) {
  const queue = new Queue([1]), stack = [1], seen = new Set([1]), names = new Map();
  queue.enqueue(2); stack.push(2); seen.add(2); names.set("a", 1);
  queue.dequeue(); stack.pop(); seen.delete(1);
  return true;
}`),
    ];
    for (const solution of solutions) {
      const run = await story(solution);
      const contents = run.frames.at(-1).slots.map(({ items }) => items.join());
      assert.match(contents.join("|"), /^2\|1\|2\|.a.: 1$/);
      assert.match(sentences(run), /queue gains 2[^]*queue gives up 1[^]*stack gives up 2/);
    }
  });

  test("a change to the input is a row under the array as it was given", async () => {
    for (const solution of [
      python("def canJump(nums):\n    nums[1] += 4\n    return True"),
      javascript("function canJump(nums) {\n  nums[1] += 4;\n  return true;\n}"),
    ]) {
      const { say, scene } = (await story(solution)).frames[1];
      assert.match(say, /^nums\[1\] goes from 3 to 7/);
      assert.deepEqual([scene.values, scene.rows[0].values.join()], [EXAMPLE, "2,7,1,1,4"]);
    }
  });

  test("recursion is a chain of jumps, with what each call returned", async () => {
    const { frames } = await story(right("recursion"));
    const deepest = frames.find(({ scene }) =>
      scene.insets.tree.calls.some(({ name, isCurrent }) => isCurrent && name === "fewest(4)"),
    );
    const chain = deepest.scene.arcs.filter(({ kind }) => kind === "trail");
    assert.deepEqual(chain.map(({ from, to }) => `${from}-${to}`).sort(), [
      "0-1",
      "1-2",
      "2-3",
      "3-4",
    ]);
    const { name, values } = frames.at(-1).scene.rows.at(-1);
    assert.deepEqual([name, values.join()], ["fewest()", "2,1,2,1,0"]);
  });

  test("output appears at the step that prints it", async () => {
    for (const solution of [
      python("def canJump(nums):\n    print('a')\n    print('b')\n    return True"),
      javascript(
        "function canJump(nums) {\n  console.log('a');\n  console.log('b');\n  return true;\n}",
      ),
    ]) {
      const outputs = (await story(solution)).frames.map(({ output }) => output.join("|"));
      assert.deepEqual(outputs.slice(0, 4), ["|", "|a\n", "a\n|b\n", "a\nb\n|"]);
    }
  });
});

describe("C++ and Java", () => {
  const row = (name) => judged.find((solution) => solution.name === name);

  test("a wrap-around is told at its step, and an overflow ends the run on its line", async () => {
    const wrapped = await story(row("int wraps silently"), [2, 0, 0]);
    const { line, say } = wrapped.frames[wrapped.firstRemark];
    assert.equal(line, 8);
    assert.match(say, /^left\[0\] goes from 2147483647 to -2147483648.* so it wraps around/);
    const last = (await story(row("INT_MAX plus one"), [2, 0, 0])).frames.at(-1);
    assert.deepEqual([last.line, last.scene.rows[0].name], [8, "left"]);
    assert.match(last.say, /Signed overflow: 2147483647 \+ 1/);
  });

  test("an index out of range is drawn", async () => {
    const java = "int jump(int[] nums) {\n  int at = nums.length;\n  return nums[at];\n}";
    for (const solution of [
      row("reads past the end"),
      { problem: 45, language: "java", code: java },
    ])
      assert.equal((await story(solution, [1, 1])).frames.at(-1).scene.stray, 2);
  });

  test("code that no grammar reads has its verdict, but no steps", async () => {
    const code =
      "#define BEGIN {\n#define END }\nint jump(vector<int>& nums) { if (nums[0]) BEGIN return 7; END return 0; }";
    const solution = { problem: 45, language: "cpp", code };
    assert.equal((await call("verdictOf", solution)).kind, "wrong");
    await assert.rejects(story(solution), /checked, but not stepped/);
  });
});

describe("the ending", () => {
  test("a crash ends on its line, with the bad index drawn", async () => {
    for (const solution of [
      python("def canJump(nums):\n    at = len(nums) + 1\n    return nums[at] > 0"),
      javascript(
        "function canJump(nums) {\n  const at = nums.length + 1;\n  return nums[at].toFixed();\n}",
      ),
    ]) {
      const { line, say, scene } = (await story(solution)).frames.at(-1);
      assert.deepEqual([line, scene.stray], [3, 6]);
      assert.match(say, /^It asks for nums\[6\], and nums has length 5\. It crashes/);
    }
  });

  test("an endless loop ends at the state that repeats", async () => {
    const code =
      "def jump(nums):\n    at = hops = 0\n    while at < len(nums) - 1:\n        at += nums[at]\n        hops += 1";
    const { frames } = await story(python(code, 45), [2, 2, 0, 0]);
    assert.match(frames.at(-1).say, /back where it was at step \d: at is 2\..*changing hops/);
  });

  test("a run that is only long is cut at a million steps, and says so", async () => {
    const code = "function canJump(nums) {\n  for (let i = 0; i < 2e6; i++);\n  return true;\n}";
    const { frames, repeats } = await story(javascript(code));
    assert.match(frames.at(-1).say, /^The run was cut here, after 1,000,000 steps/);
    assert.equal(repeats, false);
  });
});

test("tracing changes no answer", async (t) => {
  const tellsTracing = "const canJump = (nums) => String(canJump).length";
  await assert.rejects(story(javascript(tellsTracing)), /did something else when it was run again/);

  const runnable = judged.filter(
    ({ verdict }) => !/^\^(Can't|Doesn't compile)/.test(verdict.source),
  );
  const solutions = [...runnable, ...RIGHT_SOLUTIONS, ...WRONG_SOLUTIONS];
  let compared = 0;
  for (const solution of solutions) {
    const summaries = await call("summaries", solution, ARRAYS).catch((error) =>
      assert.fail(`${solution.name}: ${error}`),
    );
    compared += summaries.filter(({ isCut }) => !isCut).length;
  }
  assert.ok(compared > 0.9 * solutions.length * ARRAYS.length, `${compared} runs ended`);
  t.diagnostic(`${solutions.length} solutions, ${compared} runs`);
});

test("with no fix, only a jump that leaves every right path is marked", async () => {
  const code =
    "function jump(nums) {\n  let count = 0;\n  for (let at = 0; at < nums.length - 1; count++) at += nums[at];\n  return count;\n}";
  const { difference, frames } = await story(javascript(code, 45));
  assert.equal(
    frames[difference].say,
    "at goes from 0 to 2, but from there the end takes 2 jumps. From index 1, also in range, it takes 1.",
  );
  assert.equal((await story(javascript(code, 45), [2, 1, 1, 1])).difference, null);
});

test("the arrays for other languages break every wrong solution", async () => {
  // A `minJumps` is for another judge, and may be wrong only where LeetCode never asks.
  const wrong = judged.filter(
    ({ verdict, code }) =>
      /^\^\(?(Wrong|Crashed|Doesn't finish)/.test(verdict.source) && !code.includes("minJumps"),
  );
  const arrays = Object.fromEntries(
    problems().map((problem) => [problem.number, problem.judging.revealingArrays]),
  );
  for (const solution of [...wrong, ...WRONG_SOLUTIONS])
    assert.equal(await call("passes", solution, arrays[solution.problem]), false, solution.name);
  for (const solution of RIGHT_SOLUTIONS)
    assert.equal(await call("passes", solution, arrays[solution.problem]), true, solution.name);
});
