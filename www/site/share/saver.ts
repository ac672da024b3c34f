/** Makes and saves one file at a time, and shows how that is going. */
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import { messageOf } from "../../common/index.js";
import { html } from "../../widgets/index.js";
import { download } from "../download.js";
import { State } from "../reactive.js";

/** Takes the progress, from 0 to 1, and throws if the job has been cancelled. */
export type ReportProgress = (progress: number) => void;

export class Saver {
  #running: AbortController | undefined;
  /** `undefined` while nothing is being made. */
  readonly #progress: State<number | undefined>;
  readonly #error: State<string | undefined>;

  constructor(host: ReactiveControllerHost) {
    this.#progress = new State<number | undefined>(host, undefined);
    this.#error = new State<string | undefined>(host, undefined);
    host.addController({ hostDisconnected: () => this.cancel() });
  }

  get busy(): boolean {
    return this.#progress.value !== undefined;
  }

  cancel(): void {
    this.#running?.abort();
  }

  async save(name: string, make: (report: ReportProgress) => Promise<Blob>): Promise<void> {
    if (this.busy) return;
    const { signal } = (this.#running = new AbortController());
    const report: ReportProgress = (progress) => {
      signal.throwIfAborted();
      this.#progress.value = progress;
    };
    this.#error.value = undefined;
    report(0);
    try {
      const file = await make(report);
      report(1);
      download(name, file);
    } catch (error) {
      if (!signal.aborted) this.#error.value = `${name} could not be made. ${messageOf(error)}`;
    }
    this.#progress.value = undefined;
  }

  template(): TemplateResult {
    // It may have appeared under the second click of a double click on Save.
    const cancel = ({ detail }: MouseEvent): unknown => detail < 2 && this.cancel();
    const progress = html`<progress aria-label="Exporting" value=${this.#progress.value}></progress>
      <button @click=${cancel}>Cancel</button>`;
    const error = this.#error.value;
    const status = this.busy ? progress : error && html`<p class="error" role="alert">${error}</p>`;
    return html`<div class="actions saving ${status ? "active" : ""}">${status ?? nothing}</div>`;
  }
}
