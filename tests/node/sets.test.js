/** Several arrays in one text, as teachers type and paste them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundled } from "../../scripts/build/bundle.js";
import { inRoot } from "../../scripts/support/shell.js";
import { allSmall } from "../support/arrays.js";

const source = await bundled(inRoot("tests/support/set-entry.js"));
const { readSet, writeSet, start } = await import(
  `data:text/javascript,${encodeURIComponent(source)}`
);
await start();

const read = (text) =>
  readSet(text)
    .arrays.map((nums) => nums.join())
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
    (nums) => Int32Array.from(nums),
  );
  for (const separator of [";", "\n"]) {
    for (const [at, nums] of arrays.entries()) {
      for (const set of [[nums], [nums, arrays.at(at - 1)]])
        assert.deepEqual(readSet(writeSet(set, separator)).arrays, set);
    }
  }
});
