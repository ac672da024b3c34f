/** Makes and saves one file at a time, and shows how that is going. */
import { type ReactiveControllerHost, type TemplateResult, html, nothing } from "lit";
import { messageOf } from "../../api/engine.js";
import { download } from "../download.js";

/** Takes the progress, from 0 to 1, and throws if the job has been cancelled. */
export type Report = (progress: number) => void;

export class Saver {
  #running: { controller: AbortController; progress: number } | undefined;
  #error: string | undefined;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.cancel() });
  }

  get busy(): boolean {
    return !!this.#running;
  }

  cancel(): void {
    this.#running?.controller.abort();
  }

  async save(name: string, make: (report: Report) => Promise<Blob>): Promise<void> {
    if (this.#running) return;
    const running = (this.#running = { controller: new AbortController(), progress: 0 });
    const { signal } = running.controller;
    const report: Report = (progress) => {
      signal.throwIfAborted();
      running.progress = progress;
      this.#host.requestUpdate();
    };
    this.#error = undefined;
    report(0);
    try {
      const file = await make(report);
      report(1);
      download(name, file);
    } catch (error) {
      if (!signal.aborted) this.#error = `${name} could not be made. ${messageOf(error)}`;
    }
    this.#running = undefined;
    this.#host.requestUpdate();
  }

  template(): TemplateResult {
    const running = this.#running;
    // It may have appeared under the second click of a double click on Save.
    const cancel = ({ detail }: MouseEvent): unknown => detail < 2 && this.cancel();
    const progress =
      running &&
      html`<progress aria-label="Exporting" value=${running.progress}></progress>
        <button @click=${cancel}>Cancel</button>`;
    const error = this.#error && html`<p class="error" role="alert">${this.#error}</p>`;
    const status = progress ?? error;
    return html`<div class="actions saving ${status ? "active" : ""}">${status ?? nothing}</div>`;
  }
}
