/** The libraries that LeetCode gives a JavaScript solution, as globals and through `require`. */
import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import lodash from "lodash";

const MODULES = new Map<string, unknown>([
  ["lodash", lodash],
  ["@datastructures-js/deque", deque],
  ["@datastructures-js/priority-queue", priorityQueue],
  ["@datastructures-js/queue", queue],
]);

/** The code may be right, but can't run here. */
export class Unavailable extends Error {}

function requireModule(name: string): unknown {
  if (MODULES.has(name)) return MODULES.get(name);
  throw new Unavailable(
    `${name} is not available here. These are: ${[...MODULES.keys()].join(", ")}.`,
  );
}

export const GLOBALS = {
  _: lodash,
  Deque: deque.Deque,
  Queue: queue.Queue,
  PriorityQueue: priorityQueue.PriorityQueue,
  MinPriorityQueue: priorityQueue.MinPriorityQueue,
  MaxPriorityQueue: priorityQueue.MaxPriorityQueue,
  require: requireModule,
};

/** Whether items leave it in the order in which they came. */
export const isPlainQueue = (value: object): boolean =>
  value instanceof queue.Queue || value instanceof deque.Deque;

export function itemsOfQueue(value: object): unknown[] | undefined {
  const { PriorityQueue, MinPriorityQueue, MaxPriorityQueue } = priorityQueue;
  const isQueue =
    isPlainQueue(value) ||
    [PriorityQueue, MinPriorityQueue, MaxPriorityQueue].some((kind) => value instanceof kind);
  return isQueue ? (value as queue.Queue<unknown>).toArray() : undefined;
}
