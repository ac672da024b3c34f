/** The page's end of the compiler's worker. */
import type { Workshop } from "../../language.js";
import { parserOf } from "../../tree/parser.js";
import type { Parse } from "../../tree/syntax.js";
import type { Job } from "./compile.js";
import { loadKit } from "./kept.js";
import { type Kit, unpacked } from "./kit.js";
import type { Result } from "./llvm.js";
import type { Order, Reply } from "./worker.js";
import workerScript from "./worker.js?script";

/** A check loads the same code several times, plain and traced. */
const MOST_RESULTS = 4;

export class Compiler {
  readonly parse: Parse;
  readonly #kit: Kit;
  readonly #results = new Map<string, Result>();
  readonly #address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  #worker: Worker | undefined;

  private constructor(kit: Kit, parse: Parse) {
    [this.#kit, this.parse] = [kit, parse];
  }

  static async load(workshop: Workshop): Promise<Compiler> {
    const kit = await loadKit(workshop);
    const grammar = new Uint8Array(await unpacked(kit.grammar).arrayBuffer());
    return new Compiler(kit, await parserOf(grammar));
  }

  async compile(job: Job, { report, signal }: Workshop): Promise<Result> {
    const key = JSON.stringify(job);
    const known = this.#results.get(key);
    if (known) return known;
    signal.throwIfAborted();
    report(this.#worker ? "Compiling" : "Starting the compiler");
    const reply = await this.#order(job, signal);
    if ("failure" in reply) {
      this.#worker?.terminate();
      this.#worker = undefined;
      signal.throwIfAborted();
      throw new Error(`The compiler itself failed in this browser. ${reply.failure}`);
    }
    for (const old of [...this.#results.keys()].slice(0, 1 - MOST_RESULTS))
      this.#results.delete(old);
    this.#results.set(key, reply);
    return reply;
  }

  #order(job: Job, signal: AbortSignal): Promise<Reply> {
    const order: Order = { job, kit: this.#worker ? undefined : this.#kit };
    const worker = (this.#worker ??= new Worker(this.#address));
    return new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve({ failure: "It was stopped." }));
      worker.onerror = ({ message = "" }) => resolve({ failure: message });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.postMessage(order);
    });
  }
}
