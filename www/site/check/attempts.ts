/** Reads and judges the code, one attempt at a time, and keeps the status of the latest. */
import type { ReactiveControllerHost } from "lit";
import { messageOf } from "../../common/index.js";
import {
  type ReportActivity,
  type Submission,
  type Verdict,
  judge,
  prepare,
} from "../../runner/index.js";
import { State } from "../reactive.js";
import { Preloader } from "./preloader.js";
import type { Reading } from "./reading.js";
import type { Judged, Status } from "./status.js";

export type Task = "check" | "watch";

export interface AttemptListener {
  submission(): Submission;
  /** Hears what the code has turned out to be, before it is judged. It may throw, to end the attempt. */
  read(reading: Reading): Promise<void>;
  finished(reading: Reading, verdict: Verdict | undefined): Promise<void>;
}

const STARTING: Status = { state: "running", activity: "Starting" };

export class Attempts {
  readonly preloader: Preloader;
  /** The latest verdict. It may be on other code than the view now has. */
  judged: Judged | undefined;
  readonly #status: State<Status>;
  readonly #listener: AttemptListener;
  #running: AbortController | undefined;

  constructor(host: ReactiveControllerHost, listener: AttemptListener) {
    [this.#status, this.#listener] = [new State<Status>(host, { state: "idle" }), listener];
    this.preloader = new Preloader(host);
    host.addController({ hostDisconnected: () => this.#running?.abort() });
  }

  /** An attempt that waits for the preloader shows that progress as its own. */
  get status(): Status {
    const [own, loading] = [this.#status.value, this.preloader.status];
    return own === STARTING && loading.state === "running" ? loading : own;
  }

  /** Ends any attempt that is under way, and shows this in its place. */
  stop(status: Status): void {
    this.#running?.abort();
    this.#status.value = status;
  }

  async start(task: Task): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    // An attempt loads the runtime itself, so its status replaces any failure of the preloader.
    const show = (status: Status): void => {
      if (signal.aborted) return;
      this.preloader.dismissFailure();
      this.#status.value = status;
    };
    const report: ReportActivity = (activity, progress) =>
      show({ state: "running", activity, progress });
    show(STARTING);
    try {
      const submission = this.#listener.submission();
      const solution = await prepare(submission, report, signal);
      signal.throwIfAborted();
      this.preloader.keepOnly(solution.language);
      const reading = { submission, solution };
      await this.#listener.read(reading);
      const verdict =
        task === "check" || solution.fault ? await judge(solution, report, signal) : undefined;
      signal.throwIfAborted();
      if (verdict) this.judged = { verdict, ...reading };
      show({ state: "read", ...reading });
      await this.#listener.finished(reading, verdict);
    } catch (error) {
      // The offline file has nothing to fetch, so a second try would end as the first did.
      const retry = IS_OFFLINE_FILE ? undefined : (): void => void this.start(task);
      show({ state: "failed", message: messageOf(error), retry });
    }
    if (this.#running?.signal === signal) this.#running = undefined;
  }
}
