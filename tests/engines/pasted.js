/** Whole files as people publish them, each with what its verdict must say. */
import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/support/shell.js";

const rows = readFileSync(inRoot("tests/fixtures/solutions.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);

const python = [
  [
    "a global that is set in steps",
    45,
    "BASE = 4\nBASE += 3\ndef jump(nums):\n    return BASE",
    /^Wrong.*Your answer is 7\./,
  ],
  [
    "two attempts under one name, each with its own helper",
    55,
    `def step(nums): return 1
def canJump(nums): return step(nums) > 0

def step(nums): return 0
def canJump(nums): return step(nums) > 0`,
    /^Wrong.*array is \[0\].*Of 2 functions.*canJump on line 5 was checked/,
  ],
  [
    "a test framework, a driver in the class, and Python 2's print",
    55,
    `import pytest, numpy as np
from helpers import *
LIMIT = 0
class Solution:
    def canJump(self, nums: np.ndarray): return self.left(nums) > LIMIT
    def left(self, nums): return 1
    @pytest.mark.skip
    def test_it(self): assert self.canJump([1])
    canJump([1, 2])
nums = input()
print "done", Solution().canJump(
    nums)`,
    /^Wrong.*array is \[0,0\].*answer is True.*right answer is False/,
  ],
  [
    "Python 2's print in the solution",
    55,
    "def canJump(nums):\n    print nums\n    return True",
    /^Can't check.*line 2.*Python 2/,
  ],
  [
    "Python 2's has_key",
    55,
    "def canJump(nums):\n    return {}.has_key(0)",
    /^Can't check.*line 2.*has_key.*Python 2/,
  ],
  [
    "the judges' largest numbers",
    45,
    "def jump(nums):\n    return sys.maxint + sys.maxsize - 2**64",
    /^Wrong.*Your answer is -2\./,
  ],
  [
    "a global that the driver reads in",
    45,
    "n = int(input())\ndef jump(nums):\n    return n",
    /^Can't check.*line 1: It reads input/,
  ],
  [
    "arguments that no judge gives",
    45,
    "def minJumps(arr, low, high):\n    return 0",
    /^Can't check.*minJumps takes arr, low, high/,
  ],
  [
    "an answer that is printed",
    45,
    "def solve(n, arr):\n    print(n - len(arr))",
    /^Wrong.*prints the right answer/,
  ],
  [
    "a chat's fences and spaces",
    55,
    "\ufeff```python\ndef canJump(nums):\n\u00a0\u00a0return nums[1]\n```",
    /^Crashed.*line 3: IndexError/,
  ],
  [
    "a cache that outlives the call",
    55,
    `@cache
def wins(at):
    return at >= len(cells) - 1 or any(wins(at + d) for d in range(1, cells[at] + 1))
def canJump(nums):
    global cells
    cells = nums
    return wins(0)`,
    /^Wrong.*Run alone it is right.*the cache of wins/,
  ],
  [
    "Java",
    55,
    "class Solution {\n    public boolean canJump(int[] nums) {\n        return true;\n    }\n}",
    /^Can't check.*not one of the languages/,
  ],
  [
    "TypeScript, by mistake",
    55,
    "const canJump = (nums: number[]): boolean => true;",
    /^Wrong.*is true.*This is TypeScript/,
  ],
];

const javascript = [
  [
    "globals that are declared, and set later",
    45,
    "let base;\nfunction jump(nums) {\n  return base + extra;\n}\nbase = 4;\nextra = 1;\nbase += 2;",
    /^Wrong.*Your answer is 7\./,
  ],
  [
    "a module with tests",
    55,
    `import assert from "node:assert";
import { last } from "lodash";
export const canJump = (nums) => last(nums) === 0;
describe("it", () => assert(canJump([1])));
await import("./more.js");`,
    /^Wrong.*array is \[1\]/,
  ],
  [
    "an object of exports, and 1 or 0",
    55,
    "module.exports = {\n  canJump: function (A) { return 1; },\n};",
    /^Wrong.*array is \[0,0\]/,
  ],
  [
    "a method without its class, and a length first",
    45,
    "minJumps(n, arr) {\n  return n - 1 + arr[0] * 0;\n}",
    /^Wrong.*array is \[0,0\].*is 1\..*right answer is -1/,
  ],
  [
    "a judge that promises a way to the end",
    45,
    "const minNumberOfJumps = (array) => array.length - 1;",
    /^Wrong.*array is \[2,0,0\]/,
  ],
  [
    "a global that is never reset",
    45,
    "let count = 0;\nfunction jump(nums) {\n  return (count += nums.length - 1);\n}",
    /^Wrong.*Run alone it is right.*left in count/,
  ],
  [
    "state that makes a later call hang",
    55,
    "let calls = 0;\nfunction canJump(nums) {\n  while (calls > 0);\n  return ++calls > 0;\n}",
    /^Doesn't finish.*Run alone it is right.*left in calls/,
  ],
  [
    "55's answers under 45's name",
    55,
    "const jump = (nums) => true;",
    /^Wrong.*array is \[0,0\](?!.*switched)/,
  ],
];

const typescript = [
  [
    "a syntax error",
    55,
    "type A = number[];\nfunction canJump(nums: A): {\n  return (;\n}",
    /^Doesn't compile.*line 3: SyntaxError/,
  ],
  [
    "a crash after lines of types",
    55,
    "interface A {\n  a: 1;\n}\nenum B { C }\nexport default class Solution {\n  private canJump(nums: any[]): boolean {\n    return nums[B.C + 1].ok;\n  }\n}",
    /^Crashed.*line 7: TypeError/,
  ],
];

export const PASTED = { python, javascript, typescript };
for (const { kind, language, problem, code, verdict, says } of rows)
  PASTED[language].push([kind, problem, code, new RegExp(`^${verdict}.*${says}`)]);
