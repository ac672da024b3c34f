/** Digests of all that links and programs rely on, from any build's site engine. */
import { createHash } from "node:crypto";
import { allSmall, seededRandom } from "./arrays.js";

const ALGORITHMS = [
  ...["greedy", "goal", "dp", "queue", "bfs", "sweep"],
  ...["full-jump", "skip-overshoot", "any-zero", "no-guard"],
  ...["biggest-value", "count-growth", "last-cell"],
];
const PATTERNS = ["ones", "leap", "descending", "blocked", "random", "zeros"];
const SIZES = [1, 2, 3, 7, 30, 1000, 65_536];
const SEEDS = [0, 1, 2, 45, 9999, 2 ** 32 - 1];
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 999];
const MOST_FRAMES = 400;

function digestOf(values) {
  const hash = createHash("sha256");
  for (const value of values) hash.update(JSON.stringify(value));
  return hash.digest("hex").slice(0, 16);
}

/** Runs of both the linear and the quadratic solvers pass several checkpoints on these. */
function longArrays() {
  const cycling = (length, period, lowest) =>
    Array.from({ length }, (_, cell) => lowest + ((cell * cell + 1) % period));
  return [cycling(9000, 5, 1), cycling(9000, 7, 0), cycling(400, 90, 0)];
}

function* framesAndResults({ Recorder }, algorithm) {
  for (const nums of [...allSmall(4), ...seededRandom(40), ...longArrays()]) {
    const trace = new Recorder(algorithm, { nums, params: [] }).finish();
    const { answer, path, furthest } = trace.result(Array.from);
    yield [trace.length, answer, path, furthest];
    for (let at = trace.length - 1; at >= 0; at -= Math.ceil(trace.length / MOST_FRAMES)) {
      const { step, vars, work } = trace.frame(at, 1);
      yield [step, vars, work];
    }
    trace.free();
  }
}

export function digests(engine) {
  const bySeed = (inputs, make) =>
    digestOf(SEEDS.flatMap((seed) => inputs.map((input) => Array.from(make(seed, input)))));
  const each = (names, digest) => Object.fromEntries(names.map((name) => [name, digest(name)]));
  return {
    algorithms: each(ALGORITHMS, (algorithm) => digestOf(framesAndResults(engine, algorithm))),
    patterns: each(PATTERNS, (id) =>
      bySeed(SIZES, (seed, n) => engine.generate(45, id, n, seed).nums),
    ),
    exercises: bySeed(ROUNDS, (seed, round) => engine.roundInput(45, seed, round).nums),
  };
}
