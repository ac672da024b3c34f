/**
 * The page's end of the sandbox: a worker, inside an iframe that has no origin and may connect to
 * nothing. The iframe keeps the code from the page and its storage, and the worker from its thread.
 */
import frameScript from "./frame.js?script";
import type { Batch, Outcome, Request } from "./protocol.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const TICK_MILLISECONDS = 100;

export type Patience = (outcomes: Outcome[]) => number;

export interface Replies {
  outcomes: Outcome[];
  /** Whether it was stopped because the next outcome never came. */
  hung: boolean;
}

export class Sandbox {
  #interrupt: (() => void) | undefined;
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();

  constructor(workerScript: string) {
    const frame = this.#frame;
    frame.hidden = true;
    frame.title = "Sandbox";
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(workerScript, "*", [this.#channel.port2]);
    document.body.append(frame);
  }

  get alive(): boolean {
    return this.#frame.isConnected;
  }

  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
    this.#interrupt?.();
  }

  /**
   * Sends a request and gathers its outcomes. `patience` is asked at each tick how long a silence to
   * allow, in milliseconds. Counting ticks, not reading a clock, forgives a machine that stalls.
   */
  ask(request: Request, patience: Patience, hear?: (batch: Batch) => void): Promise<Replies> {
    const expected = request.type === "run" ? request.inputs.length : 1;
    const outcomes: Outcome[] = [];
    let silence = 0;
    return new Promise((resolve) => {
      const finish = (hung: boolean): void => {
        clearInterval(watchdog);
        this.#interrupt = undefined;
        resolve({ outcomes, hung });
      };
      const watchdog = setInterval(() => {
        silence += TICK_MILLISECONDS;
        if (silence > patience(outcomes) || !this.alive) this.close();
      }, TICK_MILLISECONDS);
      this.#interrupt = () => finish(true);
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Outcome | Batch>) => {
        silence = 0;
        if ("events" in data) return hear?.(data);
        outcomes.push(data);
        if (outcomes.length === expected || data.fault) finish(false);
        if (data.fault?.fatal) this.close();
      };
      this.#channel.port1.postMessage(request);
    });
  }
}
