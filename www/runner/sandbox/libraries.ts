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

function requireModule(name: string): unknown {
  if (MODULES.has(name)) return MODULES.get(name);
  throw new Error(`${name} is not available here. These are: ${[...MODULES.keys()].join(", ")}.`);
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
