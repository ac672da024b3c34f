/** Solutions to the rest of the series, as learners write them. */
import { readListings } from "../../scripts/build/listings.js";

const files = ["www/listings/full", "www/listings/mistakes"].flatMap(readListings);

export const listing = (id, language) =>
  files.find((file) => file.solver === id && file.language === language).code;

export const IN_C = {
  1024: `int byStart(const void* a, const void* b) { return (*(int**) a)[0] - (*(int**) b)[0]; }
int videoStitching(int** clips, int clipsSize, int* clipsColSize, int time) {
  qsort(clips, clipsSize, sizeof(int*), byStart);
  int count = 0, far = 0, i = 0;
  for (int end = 0; end < time; end = far, count++) {
    for (; i < clipsSize && clips[i][0] <= end; i++)
      if (clips[i][clipsColSize[i] - 1] > far) far = clips[i][1];
    if (far == end) return -1;
  }
  return count;
}`,
  1326: `int minTaps(int n, int* ranges, int rangesSize) {
  int count = 0;
  for (int end = 0, far = 0; end < n; end = far, count++) {
    for (int i = 0; i < rangesSize; i++)
      if (i - ranges[i] <= end && i + ranges[i] > far) far = i + ranges[i];
    if (far == end) return -1;
  }
  return count;
}`,
  1871: `bool canReach(char* s, int minJump, int maxJump) {
  int n = strlen(s), open = 0;
  bool* reached = calloc(n, sizeof(bool));
  reached[0] = true;
  for (int i = 1; i < n; i++) {
    if (i >= minJump) open += reached[i - minJump];
    if (i > maxJump) open -= reached[i - maxJump - 1];
    reached[i] = open > 0 && s[i] == '0';
  }
  return reached[n - 1];
}`,
  1306: `bool canReach(int* arr, int arrSize, int start) {
  if (start < 0 || start >= arrSize || arr[start] < 0) return false;
  int jump = arr[start];
  arr[start] = -1;
  return jump == 0 || canReach(arr, arrSize, start - jump) || canReach(arr, arrSize, start + jump);
}`,
};

const typed = (id, signature) => listing(id, "javascript").replace(/\(.*\)/, signature);

export const IN_TYPESCRIPT = {
  1024: typed("1024-levels", "(clips: number[][], time: number): number"),
  1326: typed("1326-levels", "(n: number, ranges: number[]): number"),
  1871: typed("1871-bfs", "(s: string, minJump: number, maxJump: number): boolean"),
};

/** A solver, the slip that is made in its JavaScript, and the smallest input that fails, or its size. */
export const SLIPS = [
  ["1024-levels", ["Math.max(reach[start], end - start)", "end - start"], [0, 1, 0, 0], [1]],
  ["1326-levels", ["if (farthest === i) return -1;", ""], [0, 0], []],
  ["1871-bfs", ["i + minJump", "i + 1"], [0, 0, 0, 0], [2, 2]],
  ["1306-bfs", ["j >= 0", "j > 0"], [0, 1], [1]],
  ["1345-bfs", ["i - 1, ", ""], 8],
  ["1696-deque", ["< i - k", "< i - k - 1"], [0, -1, 0], [1]],
];

/** A solver, and the changes that leave its JavaScript right but quadratic. */
export const SLOW = [
  [
    "1871-bfs",
    ["let j = first", "let j = i + minJump"],
    ['=== "0"', '=== "0" && j > farthest'],
    ["farthest = j", "farthest = Math.max(j, farthest)"],
  ],
  ["1345-bfs", ["groups.set(arr[i], []);", ""]],
  ["1696-dp"],
];
