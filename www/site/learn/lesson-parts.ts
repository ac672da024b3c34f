/** The lesson's text. Backticks mark names from a listing. No answer is written here: each is run. */
import { Recorder, type Run, generate, solve } from "#engine/glue.js";
import { toArray } from "../../api/convert.js";
import { grouped } from "../../player/util.js";

export interface Asked {
  prompt: string;
  right: number;
  /** Why that is right, for a reader who picked something else. */
  reason: string;
  /** The choices on offer, where they are not simply the neighbours of the right one. */
  choices?: number[];
}

export interface LessonPart {
  title: string;
  before: string;
  after: string;
  nums: () => ArrayLike<number>;
  /** Without one, the reader plays the game by hand. */
  algorithm?: string;
  panels?: string;
  pace?: number;
  /** Whether an edit may leave the run where it is, because no frame shows the answer. */
  keepsStep?: boolean;
  /** Whether answering shows the run's last frame. */
  revealsEnd?: boolean;
  /** The figure shows its last jump, and answering shows where this solver ends on the same array. */
  contrast?: string;
  /** Whether the question is quick to work out however long the array. */
  anySize?: boolean;
  /** Where the reader's own array leaves nothing to ask, it says why. */
  ask: (nums: Uint32Array, run?: Run) => Asked | string;
  link?: { text: string; href: string };
}

function fewest(nums: Uint32Array, cell = nums.length - 1): number | null {
  return solve("bfs", nums.subarray(0, cell + 1)).answer as number | null;
}

function furthestWithin(nums: Uint32Array, jumps: number): number {
  return nums.findLastIndex((_, cell) => (fewest(nums, cell) ?? Infinity) <= jumps);
}

function workOf(algorithm: string, nums: Uint32Array): number {
  const run = new Recorder(algorithm, nums).finish();
  const work = run.totalWork;
  run.free();
  return work;
}

/** A shortest path to a cell, in words, if there is one. */
function route(nums: Uint32Array, cell: number): string | undefined {
  return solve("bfs", nums.subarray(0, cell + 1), toArray).path?.join(" → ");
}

const UNREACHABLE = "its last cell can't be reached";

function askFewest(prompt: string, nums: Uint32Array): Asked | string {
  const right = fewest(nums);
  if (right === null) return UNREACHABLE;
  const reason =
    right === 0
      ? "You already stand on the last cell."
      : `The path ${route(nums, nums.length - 1)} does it, and with one jump fewer no path gets past index ${furthestWithin(nums, right - 1)}.`;
  return { prompt, right, reason };
}

function askFurthest(prompt: string, nums: Uint32Array, jumps: number): Asked {
  const right = furthestWithin(nums, jumps);
  const limit =
    right === nums.length - 1 ? "the array ends there" : "no path of that length goes further";
  const reason =
    right === 0
      ? "No jump is made, so you stay on index 0."
      : `The path ${route(nums, right)} gets there, and ${limit}.`;
  return { prompt, right, reason };
}

const LEVELS = [2, 3, 1, 1, 2, 4, 2, 0, 1, 0];

export const PARTS: LessonPart[] = [
  {
    title: "Play the game",
    before:
      "You stand on the first cell. Its number is the furthest you may jump from it, and any shorter jump is allowed too. Pick cells to get to the flag.",
    nums: () => [2, 3, 0, 1, 2, 0, 1],
    ask: (nums) => askFewest("What is the fewest jumps that gets you there?", nums),
    after:
      "You have just met both problems. LeetCode 55 asks whether the last cell can be reached at all. LeetCode 45 asks in how few jumps.",
  },
  {
    title: "One number holds everything reachable",
    before:
      "Start with the first problem. You could keep a list of the cells that you can get to. Before you do, think about what that list looks like.",
    algorithm: "greedy",
    keepsStep: true,
    nums: () => [3, 1, 0, 2, 1, 0, 4, 1],
    ask(nums) {
      const { furthest } = solve("greedy", nums);
      const skipped = nums.subarray(0, furthest).filter((_, cell) => fewest(nums, cell) === null);
      return {
        prompt: `The furthest reachable cell is index ${furthest}. How many cells before it can't be reached?`,
        right: skipped.length,
        reason: "A path to it lands on or flies over each of them, and any jump may stop early.",
      };
    },
    after:
      "Any jump can be cut short, so a cell that you can fly over is a cell that you can land on. What is reachable is always a prefix of the array, and one number, `longest`, says where it ends. Read the cells in order and push `longest` out. If you come to a cell beyond it, you are stuck. Step through, then change a cell to close the gap.",
  },
  {
    title: "The longest jump is not the best",
    before: "Now count jumps. The tempting plan is to jump as far as you can every time.",
    algorithm: "full-jump",
    panels: "input array",
    contrast: "bfs",
    nums: () => [3, 1, 5, 1, 1, 1, 1, 0],
    ask(nums) {
      const outcome = solve("full-jump", nums).answer
        ? `takes ${workOf("full-jump", nums)}`
        : "gets stuck";
      return askFewest(`Here that plan ${outcome}. What is the fewest jumps?`, nums);
    },
    after:
      "A jump is worth what it opens up, not how far it goes. The longest one can fly over the very cell that you needed. So we must weigh the choices somehow. The picture that comes with the answer has bands, which are where this lesson is heading.",
  },
  {
    title: "Try every last jump",
    before:
      "Let `dp[i]` be the fewest jumps to index `i`. The last of them came from some earlier cell `j`. So look at every `j` that can get there, take the smallest `dp[j]`, and add one.",
    algorithm: "dp",
    nums: () => [2, 3, 1, 1, 2, 0],
    ask(nums) {
      const cell = Math.max(nums.length - 2, 0);
      const { answer, path } = solve("dp", nums.subarray(0, cell + 1), toArray);
      if (typeof answer !== "number") return `index ${cell}, which it asks about, can't be reached`;
      const via = path?.at(-2);
      const reason =
        via === undefined
          ? "You start on index 0, so it takes no jump."
          : `Of the cells that can jump to ${cell}, none has a smaller \`dp\` than index ${via}, and \`dp[${via}]\` + 1 = ${answer}.`;
      return { prompt: `What will \`dp[${cell}]\` be?`, right: answer, reason };
    },
    after:
      "This is dynamic programming, and it is right: it tries everything. The `longest` row is only its quick test of whether a cell up to `j` can get to `i`. Press Play, and see how often `j` goes back to the start.",
  },
  {
    title: "Watch it time out",
    before: "Here is the same solver on the longest array that LeetCode will give it.",
    algorithm: "dp",
    pace: 1_000_000,
    anySize: true,
    nums: () => generate("ones", 10_000, 0),
    ask(nums, run) {
      const tenth = nums.subarray(0, Math.floor(nums.length / 10));
      if (!run || tenth.length < 2)
        return "it takes at least 20 cells, to compare with a tenth as many";
      const [small, right] = [workOf("dp", tenth), run.totalWork];
      const prompt = `On ${grouped(tenth.length)} cells it reads ${grouped(small)} cells and pairs. How many on ${grouped(nums.length)}?`;
      // A short array's tenth is rounded down a long way.
      const ratio = Math.round(nums.length / tenth.length);
      const times = ratio === 10 ? "ten" : ratio;
      const reason = `There are about ${times} times as many cells, each with ${times} times as many before it.`;
      return { prompt, right, reason, choices: [small * 2, small * 10, right] };
    },
    after:
      "Every cell is compared with every earlier one, so the work grows with the square of the length. A fast language may get away with that and a slow one won't. Either way, nearly all of those comparisons change nothing.",
    link: { text: "Race it against BFS", href: "#view=compare&pattern=ones&n=10000" },
  },
  {
    title: "Search outwards, with a queue",
    before:
      "Fewest jumps is a shortest path, so use breadth-first search. Take the nearest cell from a queue, try each of its jumps, and put every new cell at the back.",
    algorithm: "queue",
    nums: () => [3, 3, 3, 2, 2, 1, 0],
    ask(nums, run) {
      const tries = run ? run.totalWork - run.chapterCount : 0;
      const right = solve("queue", nums).furthest;
      return {
        prompt: `Jumps tried here: ${tries}. How many of them find a new cell?`,
        right,
        reason: `A cell is new only once, and the search finds ${right} after index 0.`,
      };
    },
    after:
      "Each cell is found once, and all the remaining tries are wasted, so this can be quadratic too. But step through and watch the `queue` row. It never has a hole in it. It is always a run of neighbouring cells.",
  },
  {
    title: "Levels are ranges, so drop the queue",
    before:
      "Call the cells that need the same number of jumps a level. What one jump reaches is a prefix, and so is what two reach. A level is what lies between the ends of two prefixes.",
    algorithm: "bfs",
    panels: "input array sentence controls code",
    nums: () => LEVELS,
    ask: (nums) => askFurthest("Which is the last index that two jumps can reach?", nums, 2),
    after:
      "A range needs two numbers, not a queue. `i` is its front and `currentMax` is its back. While you scan one level, `nextMax` finds where the next one ends. No jump is tried one by one, and each cell is read once at most.",
  },
  {
    title: "The same thing in one loop",
    before:
      "Most editorials show this version, and call it greedy. It walks along once, and counts a jump each time `i` meets `currentEnd`.",
    algorithm: "sweep",
    panels: "input array sentence controls code",
    nums: () => LEVELS,
    ask(nums, run) {
      const right = run?.frame(run.length - 1).vars.jumps ?? 0;
      const ends = Array.from({ length: right }, (_, level) => furthestWithin(nums, level));
      const reason =
        right === 0
          ? "No level lies beyond index 0."
          : `It moves when \`i\` comes to the end of a level that has another after it: at index ${ends.join(", ")}.`;
      return { prompt: "How many times will `currentEnd` move?", right, reason };
    },
    after:
      "Once for each jump, and the bands are the ones you just saw. `currentEnd` is `currentMax`, `farthest` is `nextMax`, and `jumps` is `level`. It never picks a jump at all. It only counts levels.",
  },
  {
    title: "Why no path can beat it",
    before: "The search never compares paths. So how can it be sure that none is shorter?",
    algorithm: "bfs",
    panels: "input array",
    revealsEnd: true,
    nums: () => LEVELS,
    ask(nums) {
      const jumps = fewest(nums);
      if (jumps === null) return UNREACHABLE;
      if (jumps === 0) return "it takes no jump, so no path could be shorter";
      return askFurthest(
        `Its answer here is ${jumps}. With one jump fewer, what is the furthest index that any path gets to?`,
        nums,
        jumps - 1,
      );
    },
    after:
      "With no jumps you are on index 0. Suppose that every path of some length stays within the levels so far. Its next jump starts from one of those cells, and `nextMax` is the best that any of them can do, so it stays within the next level. No path ever gets ahead of the bands. The first band that holds the flag gives the answer. Now close this page and write it.",
    link: { text: "Check your code", href: "#view=check&problem=45" },
  },
];
