import type { Between, RunSource } from "../player/index.js";
import { type Solution, observe } from "../runner/index.js";
import { solvers } from "../solvers/index.js";
import { ObservedRun } from "./run.js";

/** Stopping a recording costs its sandbox, so one that is no longer wanted gets this long to end. */
const GRACE_MILLISECONDS = 1500;

/** `earlierFor` gives the arrays to call it on first, where those are why it fails. */
export function observedSource(
  solution: Solution,
  earlierFor: (nums: number[]) => number[][] | undefined,
): RunSource<ObservedRun> {
  let previous: Promise<unknown> = Promise.resolve();

  async function record(cells: Uint32Array, between: Between): Promise<ObservedRun | undefined> {
    if (!(await between(0))) return undefined;
    const [nums, stopper] = [Array.from(cells), new AbortController()];
    let [began, isAsking] = [Infinity, false];
    const report = (activity: string, progress = 0): void => {
      if (activity === "Recording") began = Math.min(began, performance.now());
      if (isAsking) return;
      isAsking = true;
      void between(progress).then((isWanted) => {
        isAsking = false;
        if (!isWanted && performance.now() - began > GRACE_MILLISECONDS) stopper.abort();
      });
    };
    try {
      const { linesOf } = await import("./highlight.js");
      const lines = await linesOf(solution.code, solution.language);
      const observed = await observe(
        { solution, nums, earlier: earlierFor(nums) },
        report,
        stopper.signal,
      );
      return new ObservedRun(observed, solution, cells, lines);
    } catch (error) {
      if (stopper.signal.aborted) return undefined;
      throw error;
    }
  }

  return {
    ...solvers,
    check: ({ nums }) => solvers.check({ nums, algorithm: solution.problem.reference }),
    record({ nums }, between) {
      // A drag asks for many arrays. Taking turns lets all but the last be skipped.
      const start = (): ReturnType<typeof record> => record(nums, between);
      const turn = previous.then(start, start);
      previous = turn;
      return turn;
    },
  };
}
