/** Runs inside the sandbox. Its first message brings the port on which it talks to the page. */
import type { Batch, Files, Interpreter, Outcome, Request } from "./protocol.js";

type Reply = (reply: Outcome | Batch) => void;

function answer(interpreter: Interpreter, request: Request, reply: Reply): void {
  switch (request.type) {
    case "outline":
      return reply(interpreter.outline?.(request.code) ?? {});
    case "load":
      return reply(interpreter.load(request.build));
    case "time":
      return reply(interpreter.time(request.input, request.milliseconds));
    case "state":
      return reply(interpreter.state());
    case "trace":
      return reply(interpreter.trace(request.input, request.limits, reply));
    case "run":
      if (request.afresh) interpreter.renew();
      for (const input of request.inputs) {
        const outcome = interpreter.call(input);
        reply(outcome);
        if (outcome.fault) return;
      }
  }
}

export function serve(start: (files: Files) => Interpreter | Promise<Interpreter>): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const reply: Reply = port.postMessage.bind(port);
    let interpreter: Interpreter;
    port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
      try {
        if (request.type !== "boot") return answer(interpreter, request, reply);
        interpreter = await start(request.files);
        reply({});
      } catch (error) {
        reply({ fault: { message: String(error), fatal: true } });
      }
    };
  };
}
