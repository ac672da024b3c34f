/** Several arrays in one text, as teachers type and paste them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundled } from "../../scripts/build/bundle.js";
import { inRoot } from "../../scripts/support/shell.js";
import { allSmall } from "../support/arrays.js";

const source = await bundled(inRoot("tests/support/set-entry.js"), {
  resolve: { conditions: ["full"] },
});
const sets = await import(`data:text/javascript,${encodeURIComponent(source)}`);
await sets.start();
const readSet = (text, problem = 45) => sets.readSet(text, sets.numbered(problem));
const writeSet = (inputs, separator, problem = 45) =>
  sets.writeSet(inputs, sets.numbered(problem), separator);

const read = (text) =>
  readSet(text)
    .inputs.map(({ nums }) => nums.join())
    .join(" / ");

test("each way of giving two arrays gives the same two", () => {
  for (const text of [
    "2,3,1\n1,0",
    "\ufeff2, 3, 1\r\n\r\n1, 0\r\n",
    "2 3 1\r1 0",
    "2\t3\t1\n1\t0\t\n",
    "2;3;1\n1;0",
    "2,3,1;1,0",
    "2,3,1 | 1,0",
    "2,3,1;\n1,0;",
    "2,3,1\n1,0,\n,,\n",
    "2,3,1,\n1,0,",
    '"2","3","1"\n"1","0"',
    "```\n2,3,1\n1,0\n```",
    "[2,3,1][1,0]",
    "[2,3,1], [1,0]",
    "[2,3,1],\n[1,0],",
    "[[2,3,1],[1,0]]",
    "tests = [\n  [2, 3, 1],\n  [1, 0],\n]",
    "{2,3,1}\n{1,0}",
    "[2,3] + [1]\n[1]*1+[0]",
    "# easy\n2,3,1\n# hard\n1,0",
    "Example 1:\nInput: nums = [2,3,1]\nOutput: 2\n\nExample 2:\nInput: nums = [1,0]\nOutput: 1",
  ]) {
    assert.equal(read(text), "2,3,1 / 1,0", text);
  }
});

test("one array is read as it is everywhere else", () => {
  for (const text of [
    "2;3;1",
    "2|3|1",
    "2\n3\n1\n",
    "3\n2 3 1",
    "[2,\n3,\n1]",
    "2,\n3,1",
    "nums\n2,3,1",
    "[[2,3,1]]",
    "2,3,1\n",
  ]) {
    assert.equal(read(text), "2,3,1", text);
  }
  assert.equal(read(" \n"), "");
});

test("what is wrong or ambiguous is refused, with its array and its place", () => {
  assert.throws(() => read("1,0\n2,x,1"), /“x” at line 2, column 3/);
  assert.throws(() => read("1,0\n2,0\n1,-1"), /Array 3: “-1” at line 3/);
  assert.throws(() => read("1,0;2,0;5"), /Array 3: “5” could be a count/);
  assert.throws(() => read("2,3,1,1,4;0"), /If “0” is an array of one cell, write \[0\]\.$/);
  assert.throws(() => read("7 | 2,3,1"), /write \[7\]/);
  assert.equal(read("2,3,1,1,4;[0]"), "2,3,1,1,4 / 0");
  assert.throws(() => read("2;-3;1"), /^(?!.*one cell).*“-3”/);
  assert.match(readSet("2,3,\n1,0").notes.join(), /one array/);
  assert.match(readSet("1,0\nand then\n2,0").notes.join(), /Skipped.*“and then”/);
});

test("a set that is written is read back", () => {
  const arrays = [...allSmall(2), [1, 100], [10, 100, 100], new Array(900).fill(1).concat(0)].map(
    (nums) => ({ nums: Int32Array.from(nums), params: {} }),
  );
  for (const separator of [";", "\n"]) {
    for (const [at, nums] of arrays.entries()) {
      for (const set of [[nums], [nums, arrays.at(at - 1)]])
        assert.deepEqual(readSet(writeSet(set, separator)).inputs, set);
    }
  }
});

const SETS = {
  1696: [
    "1,-2,3,k=2;4,5,k=1",
    "1, -2, 3, k = 2\n4, 5, k = 1",
    "[1,-2,3]\n2\n[4,5]\n1",
    "nums = [1,-2,3]\nk = 2\n\nnums = [4,5]\nk = 1\n",
    "Example 1:\nInput: nums = [1,-2,3], k = 2\nOutput: 4\nExample 2:\nInput: nums = [4,5], k = 1\nOutput: 9",
    "[1,-2,3], 2\r\n[4,5], 1",
  ],
  1871: [
    "0110,minJump=1,maxJump=3;00,minJump=1,maxJump=1",
    's = "0110", minJump = 1, maxJump = 3\ns = "00", minJump = 1, maxJump = 1',
    '"0110"\n1\n3\n"00"\n1\n1',
    "0110\n1\n3\n00\n1\n1",
    "0,1,1,0, minJump=1, maxJump=3\n0,0, minJump=1, maxJump=1",
  ],
  1024: [
    "[[0,2],[1,3]],time=3;[[0,1]],time=1",
    "clips = [[0,2],[1,3]], time = 3\nclips = [[0,1]], time = 1",
    "[[0,2],[1,3]]\n3\n[[0,1]]\n1",
    "[\n  [0, 2],\n  [1, 3]\n], time = 3\n[[0, 1]], time = 1",
    "[0,2], [1,3], time = 3\n[0,1], time = 1",
  ],
  1326: ["1,0,1;0,2", "n = 2, ranges = [1,0,1]\nn = 1, ranges = [0,2]", "2\n[1,0,1]\n1\n[0,2]"],
  1306: ["1,0,start=0;[0],start=0", "arr = [1,0], start = 0\narr = [0], start = 0"],
};

test("each input of a set has its own parameters, however they are given", () => {
  for (const [problem, texts] of Object.entries(SETS))
    for (const text of texts) {
      const { inputs } = readSet(text, problem);
      assert.equal(writeSet(inputs, ";", problem), texts[0], text);
      assert.deepEqual(readSet(writeSet(inputs, "\n", problem), problem).inputs, inputs);
    }
});

test("pairs with no list around them are one input, and a parameter must be there and fit", () => {
  assert.equal(
    writeSet(readSet("0,2;1,3\ntime = 3", 1024).inputs, ";", 1024),
    "[[0,2],[1,3]],time=3",
  );
  assert.throws(() => readSet("1,2, k = 1\n3,4", 1696), /Array 2: It needs k\./);
  assert.throws(() => readSet("1,0, start = 0\n1,0, start = 2", 1306), /Array 2: start is 2/);
});
