/** The use of a language's sandbox, which is started again with the same code whenever it has died. */
import type { ReportActivity, Toolchain, Workshop } from "./language.js";
import { CODE_LANGUAGES, type CodeLanguage } from "./languages.js";
import type { Batch, Excerpt, Outcome, Request } from "./sandbox/protocol.js";
import { type Patience, type Replies, Sandbox } from "./sandbox/sandbox.js";

const BOOT_PATIENCE = 120_000;
const READING_PATIENCE = 30_000;
export const CALL_PATIENCE = 5000;

const sandboxes = new Map<Toolchain, Sandbox>();
/** A sandbox answers one request at a time, so sessions take turns. */
let latestTurn: Promise<unknown> = Promise.resolve();

export class Session {
  readonly #toolchain: Toolchain;
  readonly report: ReportActivity;
  readonly #name: string;
  readonly #signal: AbortSignal;
  #loading: Request | undefined;

  private constructor(
    name: string,
    toolchain: Toolchain,
    report: ReportActivity,
    signal: AbortSignal,
  ) {
    [this.#name, this.#toolchain, this.report, this.#signal] = [name, toolchain, report, signal];
  }

  /** Aborting the signal stops whatever the sandbox is doing for this work. */
  static use<T>(
    language: CodeLanguage,
    report: ReportActivity,
    signal: AbortSignal,
    work: (session: Session) => Promise<T>,
  ): Promise<T> {
    const takeTurn = async (): Promise<T> => {
      const toolchain = await CODE_LANGUAGES[language].toolchain();
      const close = (): void => sandboxes.get(toolchain)?.close();
      signal.addEventListener("abort", close);
      try {
        return await work(new Session(CODE_LANGUAGES[language].name, toolchain, report, signal));
      } finally {
        signal.removeEventListener("abort", close);
        if (!toolchain.isSlowToStart) close();
      }
    };
    const turn = latestTurn.then(takeTurn, takeTurn);
    latestTurn = turn;
    return turn;
  }

  get isAlive(): boolean {
    return !!sandboxes.get(this.#toolchain)?.alive;
  }

  async outline(code: string): Promise<Outcome> {
    return this.#toolchain.outline(code, this.#workshop);
  }

  /** Gives `undefined` if the code was still running its top-level statements. */
  async load(excerpt: Excerpt): Promise<Outcome | undefined> {
    const built = await this.#toolchain.build(excerpt, this.#workshop);
    if (built.fault) return { fault: built.fault };
    const loading = { type: "load", build: built.loadable } as const;
    this.#loading = undefined;
    const outcome = await this.askOnce(loading);
    this.#loading = loading;
    return outcome;
  }

  async ask(request: Request, patience: Patience, hear?: (batch: Batch) => void): Promise<Replies> {
    const replies = await (await this.#sandbox()).ask(request, patience, hear);
    this.#signal.throwIfAborted();
    return replies;
  }

  /** The last outcome, or `undefined` if it hung. */
  async askOnce(request: Request, patience = CALL_PATIENCE): Promise<Outcome | undefined> {
    const { outcomes, hung } = await this.ask(request, () => patience);
    return hung ? undefined : outcomes.at(-1);
  }

  get #workshop(): Workshop {
    const ask: Workshop["ask"] = async (request) =>
      (await this.askOnce(request, READING_PATIENCE)) ?? {};
    return { report: this.report, signal: this.#signal, ask };
  }

  async #sandbox(): Promise<Sandbox> {
    const toolchain = this.#toolchain;
    this.#signal.throwIfAborted();
    const kept = sandboxes.get(toolchain);
    if (kept?.alive) return kept;

    const files = (await toolchain.files?.(this.report, this.#signal)) ?? {};
    this.#signal.throwIfAborted();
    if (toolchain.isSlowToStart) this.report(`Starting ${this.#name}`);
    const sandbox = new Sandbox(toolchain.workerScript);
    sandboxes.set(toolchain, sandbox);
    const [booted] = (await sandbox.ask({ type: "boot", files }, () => BOOT_PATIENCE)).outcomes;
    this.#signal.throwIfAborted();
    if (!sandbox.alive)
      throw new Error(`The sandbox did not start in this browser. ${booted?.fault?.message ?? ""}`);
    if (this.#loading) await sandbox.ask(this.#loading, () => CALL_PATIENCE);
    return sandbox;
  }
}
