/** The lesson's text. Backticks mark names from a listing. Its questions come from the crate. */
import type { Fields } from "../fields.js";

export interface LessonPart {
  /** Its name in links and in stored progress, which never changes. Only a question's is shown. */
  number: number;
  title: string;
  before: string;
  after?: string;
  nums: () => ArrayLike<number>;
  /** The solver to step, or the arguments to try. With neither, the reader plays the game by hand. */
  algorithm?: string;
  arguments?: string[];
  panels?: string;
  pace?: number;
  /** Whether an edit may leave the run where it is, because no frame shows the answer. */
  keepsStep?: boolean;
  /** Whether answering shows the run's last frame. */
  revealsEnd?: boolean;
  /** The figure shows its last jump, and answering shows where this solver ends on the same array. */
  contrast?: string;
  /** Names its question in the crate's `lesson` module. An argument has none. */
  topic?: string;
  link?: { text: string; view: string; fields?: Fields };
}

export const headingOf = ({ number, title, topic }: LessonPart): string =>
  topic ? `${number}. ${title}` : title;

const LEVELS = [2, 3, 1, 1, 2, 4, 2, 0, 1, 0];
/** Both wrong rules fail on it, and on the way greedy stands behind the longest jump. */
const RIVALS = [3, 3, 3, 1, 1, 3, 1, 1, 0];

export const LESSON_TITLE = "From a game to a search with no queue";

/** In the order in which they are read. */
export const PARTS: LessonPart[] = [
  {
    number: 1,
    title: "Play the game",
    before:
      "You stand on the first cell. Its number is the furthest you may jump from it, and any shorter jump is allowed too. Pick cells to get to the flag.",
    nums: () => [2, 3, 0, 1, 2, 0, 1],
    topic: "fewest",
    after:
      "You have just met both problems. LeetCode 55 asks whether the last cell can be reached at all. LeetCode 45 asks in how few jumps.",
  },
  {
    number: 2,
    title: "One number holds everything reachable",
    before:
      "Start with the first problem. You could keep a list of the cells that you can get to. What would that list look like?",
    algorithm: "greedy",
    keepsStep: true,
    nums: () => [3, 1, 0, 2, 1, 0, 4, 1],
    topic: "prefix",
    after:
      "What is reachable is always a prefix of the array, and one number, `longest`, says where it ends. Read the cells in order and push `longest` out. If you come to a cell beyond it, you are stuck.",
  },
  {
    number: 11,
    title: "Hunt for a hole",
    before:
      "One number is enough only if no cell before it is left out. Look for one. Change the array to make one, if you can.",
    arguments: ["no-holes"],
    nums: () => [4, 0, 0, 3, 0, 0, 1, 0, 2],
  },
  {
    number: 3,
    title: "The longest jump is not the best",
    before: "Now count jumps. The tempting plan is to jump as far as you can every time.",
    algorithm: "full-jump",
    panels: "input array",
    contrast: "bfs",
    nums: () => [3, 1, 5, 1, 1, 1, 1, 0],
    topic: "longest-jump",
    after:
      "A jump is worth what it opens up, not how far it goes. The longest one can fly over the very cell that you needed.",
  },
  {
    number: 4,
    title: "Try every last jump",
    before:
      "Let `dp[i]` be the fewest jumps to index `i`. The last of them came from some earlier cell `j`. So look at every `j` that can get there, take the smallest `dp[j]`, and add one.",
    algorithm: "dp",
    nums: () => [2, 3, 1, 1, 2, 0],
    topic: "dp-cell",
    after:
      "This is dynamic programming, and it is right: it tries everything. The `longest` row is only its quick test of whether a cell up to `j` can get to `i`.",
  },
  {
    number: 5,
    title: "Watch it time out",
    before:
      "LeetCode gives arrays of up to 10,000 cells. See how the same solver's work grows with the length.",
    algorithm: "dp",
    pace: 1_000_000,
    nums: () => new Int32Array(10_000).fill(1),
    topic: "dp-work",
    after:
      "Every cell is compared with every earlier one, so the work grows with the square of the length. Nearly all of those comparisons change nothing.",
    link: { text: "Race it against BFS", view: "compare", fields: { pattern: "ones", n: 10_000 } },
  },
  {
    number: 6,
    title: "Search outwards, with a queue",
    before:
      "Fewest jumps is a shortest path, so use breadth-first search. Take the nearest cell from a queue, try each of its jumps, and put every new cell at the back.",
    algorithm: "queue",
    nums: () => [3, 3, 3, 2, 2, 1, 0],
    topic: "new-cells",
    after:
      "Each cell is found once, and all the remaining tries are wasted, so this can be quadratic too. But step through and watch the `queue` row. It never has a hole in it. It is always a run of neighbouring cells.",
  },
  {
    number: 7,
    title: "Levels are ranges, so drop the queue",
    before:
      "Call the cells that need the same number of jumps a level. The queue holds one level, and then the next.",
    algorithm: "bfs",
    panels: "input array sentence controls code",
    nums: () => LEVELS,
    topic: "two-jumps",
    after:
      "A range needs two numbers, not a queue. `i` is its front and `currentMax` is its back. While you scan one level, `nextMax` finds where the next one ends. No jump is tried one by one, and each cell is read once at most.",
  },
  {
    number: 12,
    title: "Try to mix the levels",
    before:
      "Two numbers hold a level only if its cells lie side by side. Look for a cell that is out of order.",
    arguments: ["levels"],
    nums: () => [2, 4, 0, 0, 1, 3, 0, 1, 0],
  },
  {
    number: 8,
    title: "The same thing in one loop",
    before:
      "Most editorials show this version, and call it greedy. It walks along once, and counts a jump each time `i` meets `currentEnd`.",
    algorithm: "sweep",
    panels: "input array sentence controls code",
    nums: () => LEVELS,
    topic: "level-ends",
    after:
      "Once for each jump, because its bands are the levels that the search would find. `currentEnd` is `currentMax`, `farthest` is `nextMax`, and `jumps` is `level`. It never picks a jump at all. It only counts levels.",
  },
  {
    number: 9,
    title: "Why no path can beat it",
    before: "The search never compares paths. So how can it be sure that none is shorter?",
    algorithm: "bfs",
    panels: "input array",
    revealsEnd: true,
    nums: () => LEVELS,
    topic: "one-fewer",
    after:
      "No path gets ahead of the bands, so the first band that holds the flag gives the answer.",
  },
  {
    number: 13,
    title: "Try to beat greedy",
    before:
      "One path always keeps up with the bands: jump to the cell that reaches furthest. Pick cells to draw any path of your own. Then press Next, and see it become greedy's.",
    arguments: ["furthest"],
    nums: () => RIVALS,
  },
  {
    number: 14,
    title: "Try the same on a wrong rule",
    before:
      "A good argument must fail on a wrong rule. Draw a path that beats this one, and find the jump where the argument breaks.",
    arguments: ["longest-jump", "biggest-value", "furthest"],
    nums: () => RIVALS,
  },
];
