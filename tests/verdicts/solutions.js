/** Solutions as learners write them, each with what its verdict must say. */
import { readListings } from "../../scripts/build/listings.js";
import { counterexample, problems } from "../support/site-wasm.js";

const files = ["www/listings", "www/listings/mistakes"].flatMap(readListings);
const mistakes = problems()
  .filter(({ format }) => format.id === 45)
  .flatMap(({ number, wrongSolvers }) =>
    wrongSolvers.map((solver) => ({ ...solver, problem: number })),
  );
const literally = (text) => text.replace(/[[\]*+]/g, "\\$&");

export const listing = (id, language) =>
  files.find((file) => file.solver === id && file.language === language).code;

const mistakesIn = (language) =>
  mistakes.map(({ id, name, problem }) => [
    `the mistake “${name}”`,
    problem,
    listing(id, language),
    new RegExp(
      `^Wrong.*array is ${literally(`[${counterexample(id).nums}]`)}.*known mistake: ${name}`,
    ),
  ]);

/** Every listing, as it is. */
function allListings(language) {
  const solvers = { greedy: 55, goal: 55, dp: 45, queue: 45, bfs: 45, sweep: 45 };
  const rows = Object.entries(solvers).map(([id, problem]) => [
    `the listing of ${id}`,
    problem,
    listing(id, language),
    id === "dp" || id === "queue" ? /^Too slow/ : /^Passed.*up to 10,000 cells/,
  ]);
  return [...rows, ...mistakesIn(language)];
}

function fromListings(language, nearCap) {
  const code = (id) => listing(id, language);
  const infinity = /Infinity|float\("inf"\)/;
  return [
    ["the BFS", 45, code("bfs"), /^Passed.*up to 10,000 cells.*not a proof/],
    ["the moving goal", 55, code("goal"), /^Passed/],
    ["the DP", 45, code("dp"), /^Too slow.*square.*for 500 cells.*10,000 cells.*Compare/],
    [
      "a DP whose infinity is 1001",
      45,
      code("dp").replace(infinity, nearCap),
      // Shrinking has a budget, but an array that is called the smallest must be that.
      /^Wrong.*(array is \[1\]\*1001 \+ \[0\] |time allowed is \[1\]\*1\d{3}).*Your answer is -1\./,
    ],
    [
      "a solution to the other problem",
      55,
      code("bfs"),
      /^Passed.*solves problem 45, so the problem was switched/,
    ],
    ...mistakesIn(language),
  ];
}

const python = [
  [
    "LeetCode's imports, and a solution that changes its input",
    55,
    `class Solution:
    def canJump(self, nums: List[int]) -> bool:
        waiting, fuel = collections.deque(nums), 0
        nums.clear()
        while len(waiting) > 1:
            fuel = max(fuel - 1, waiting.popleft(), -inf)
            if fuel == 0:
                return False
        return True`,
    /^Passed/,
  ],
  [
    "a plain function that prints",
    45,
    `def f(nums):\n    print("saw", nums)\n    return len(nums) - 1`,
    /^Wrong.*\[2,0,0\].*is 2\..*is 1\..*saw \[2, 0, 0\]/,
  ],
  [
    "a method without its class",
    55,
    "    def canJump(self, nums):\n        return True",
    /^Wrong.*\[0,0\]/,
  ],
  [
    "a library that is not there",
    55,
    "import networkx\ndef canJump(nums):\n    return networkx",
    /^Can't check.*line 1: networkx is not available here/,
  ],
  ["no return value", 55, "def canJump(nums):\n    pass", /^Wrong.*\[0\].*None/],
  [
    "an index error",
    55,
    "def canJump(nums):\n    n = len(nums)\n    return nums[1] > 0",
    /^Crashed.*line 3: IndexError.*\[0\]/,
  ],
  [
    "a syntax error",
    55,
    "x = 1\ndef canJump(nums)\n    return True",
    /^Doesn't compile.*line 2: SyntaxError/,
  ],
  [
    "endless recursion",
    55,
    "def canJump(nums):\n    return canJump(nums)",
    /^Crashed.*line 2: RecursionError.*\[0\]/,
  ],
  [
    "plain recursion",
    55,
    `def canJump(nums, i=0):
    if i >= len(nums) - 1:
        return True
    for step in range(nums[i], 0, -1):
        if canJump(nums, i + step):
            return True
    return False`,
    /^Too slow/,
  ],
  [
    "memoised recursion",
    45,
    `class Solution:
    def jump(self, nums):
        @cache
        def fewest(i):
            if i >= len(nums) - 1:
                return 0
            return 1 + min((fewest(j) for j in range(i + 1, min(i + nums[i] + 1, len(nums)))), default=inf)
        return fewest(0)`,
    /^Too slow/,
  ],
  [
    "endless printing",
    55,
    "def canJump(nums):\n    while len(nums) == 2:\n        print(nums)\n    return True",
    /^Doesn't finish.*\[0,0\]/,
  ],
  ["a check after all of those", 55, "def canJump(nums):\n    return False", /^Wrong.*\[0\]/],
];

const javascript = [
  [
    "LeetCode's form, and a solution that changes its input",
    55,
    `var canJump = function (nums) {
  for (let i = 1; i < nums.length; i++) {
    if (nums[i - 1] === 0) return false;
    nums[i] = Math.max(nums[i], nums[i - 1] - 1);
  }
  return true;
};`,
    /^Passed/,
  ],
  [
    "a class that prints",
    45,
    `class Solution {\n  jump(nums) {\n    console.log("saw", nums);\n    return nums.length - 1;\n  }\n}`,
    /^Wrong.*\[2,0,0\].*saw \[2,0,0\]/,
  ],
  [
    "LeetCode's queue and lodash",
    45,
    `var jump = function (nums) {
  const distance = _.fill(Array(nums.length), 0);
  const waiting = new Queue([0]);
  for (let found = 0; !waiting.isEmpty(); ) {
    const i = waiting.dequeue();
    while (found < Math.min(i + nums[i], nums.length - 1)) {
      distance[++found] = distance[i] + 1;
      waiting.enqueue(found);
    }
  }
  return _.last(distance);
};`,
    /^Passed/,
  ],
  [
    "a required priority queue, and a class that has a library's name",
    55,
    `const { MaxPriorityQueue } = require("@datastructures-js/priority-queue");
class Queue extends MaxPriorityQueue {}
function canJump(nums) {
  const reaches = new Queue();
  reaches.enqueue(0);
  return nums.every((value, i) => reaches.front() >= i && reaches.enqueue(i + value));
}`,
    /^Passed/,
  ],
  [
    "an error inside a library",
    55,
    "function canJump(nums) {\n  const waiting = new PriorityQueue();\n  return true;\n}",
    /^Crashed On line 2: Error: PriorityQueue.*\[0\]/,
  ],
  [
    "a library that is not there",
    55,
    'const fs = require("fs");\nconst canJump = (nums) => fs;',
    /^Can't check.*fs is not available here. These are: lodash/,
  ],
  ["a function of any name", 55, "export const solve = (nums) => 'yes';", /^Wrong.*\[0\].*"yes"/],
  [
    "a type error",
    55,
    "function canJump(nums) {\n  const n = 1;\n  return nums[n].valueOf() > 0;\n}",
    /^Crashed.*line 3: TypeError.*\[0\]/,
  ],
  [
    "a syntax error",
    55,
    "function canJump(nums) {\n  return (;\n}",
    /^Doesn't compile.*line 2: SyntaxError/,
  ],
  [
    "Python, by mistake",
    55,
    "def canJump(nums):\n    return True",
    /^Wrong.*is True.*This is Python, so the language was switched/,
  ],
  [
    "a fault that needs many cells, shrunk",
    55,
    `function canJump(nums) {
  let reach = 0;
  for (let i = 0; i <= reach && i < nums.length; i++) reach = Math.max(reach, i + (nums[i] % 16));
  return reach >= nums.length - 1;
}`,
    /^Wrong.*array is \[16,0\]/,
  ],
  [
    "plain recursion",
    45,
    `function jump(nums, i = 0) {
  if (i >= nums.length - 1) return 0;
  let best = Infinity;
  for (let j = i + 1; j <= i + nums[i] && j < nums.length; j++) best = Math.min(best, 1 + jump(nums, j));
  return best;
}`,
    /^Too slow/,
  ],
  [
    "memoised recursion",
    55,
    `function canJump(nums) {
  const memo = new Map();
  const wins = (i) => {
    if (i >= nums.length - 1) return true;
    if (!memo.has(i)) memo.set(i, Array.from({ length: Math.min(nums[i], nums.length - i) }).some((_, k) => wins(i + k + 1)));
    return memo.get(i);
  };
  return wins(0);
}`,
    /^Too slow/,
  ],
  [
    "endless printing",
    55,
    "function canJump(nums) {\n  while (nums.length === 2) console.log(nums);\n  return true;\n}",
    /^Doesn't finish.*\[0,0\]/,
  ],
  [
    "an endless loop that keeps what it makes",
    45,
    "function jump(nums) {\n  const path = [];\n  for (let i = 0; i < nums.length; i += nums[i]) path.push(i);\n  return path.length - 1;\n}",
    /^Doesn't finish.*\[0\].*line 3 had run/,
  ],
  ["a check after all of those", 55, "const canJump = () => false;", /^Wrong.*\[0\]/],
];

export const SOLUTIONS = {
  javascript: [...fromListings("javascript", "1001"), ...javascript],
  python: [...fromListings("python", "10**3 + 1"), ...python],
  // The same programs as Java's, and each takes a second to compile.
  cpp: allListings("cpp").filter(([name]) => / of (bfs|dp)$|Any zero/.test(name)),
  java: allListings("java"),
};
