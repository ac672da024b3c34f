/** Runs inside the sandbox. Its first message brings the port on which it talks to the page. */
import { javascript } from "./javascript.js";
import type { Interpreter, Outcome, Request } from "./protocol.js";
import { python } from "./python.js";

const BATCH_MILLISECONDS = 20;

let interpreter: Interpreter;

async function answer(request: Request, reply: (outcome: Outcome) => void): Promise<void> {
  switch (request.type) {
    case "boot":
      interpreter = request.pyodide ? await python(request.pyodide) : javascript();
      return reply({});
    case "load":
      return reply(interpreter.load(request));
    case "time":
      return reply(interpreter.time(request.nums, BATCH_MILLISECONDS));
    case "run":
      for (const nums of request.arrays) {
        const outcome = interpreter.call(nums);
        reply(outcome);
        if (outcome.fault) return;
      }
  }
}

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  const reply = port.postMessage.bind(port);
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    answer(data, reply).catch((error: unknown) =>
      reply({ fault: { message: String(error), fatal: true } }),
    );
  };
};
