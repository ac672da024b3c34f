/** The Examples button, and the panel that it opens. */
import type { Problem } from "#generated/glue.js";
import type { LitElement, TemplateResult } from "lit";
import { html } from "../../widgets/index.js";
import { takeFile } from "../form-events.js";
import { State } from "../reactive.js";
import { samplesOf } from "./samples.js";
import { type Source, exampleOf, generated, randomSeed } from "./source.js";

export class ExamplesMenu {
  readonly #isOpen: State<boolean>;
  readonly #host: LitElement;
  readonly #choose: (source: Source) => void;
  readonly #openFile: (file: File | undefined) => void;

  constructor(
    host: LitElement,
    choose: (source: Source) => void,
    openFile: (file: File | undefined) => void,
  ) {
    [this.#host, this.#choose, this.#openFile] = [host, choose, openFile];
    this.#isOpen = new State(host, false);
    // On release, because closing can move what the pointer is over.
    const closeFromOutside = ({ target }: Event): void => {
      if (!(target as Element).closest("#examples, [aria-controls=examples]")) this.#show(false);
    };
    host.addController({
      hostConnected: () => document.addEventListener("click", closeFromOutside, true),
      hostDisconnected: () => document.removeEventListener("click", closeFromOutside, true),
    });
    host.addEventListener("keydown", ({ key }) => key === "Escape" && this.#show(false));
  }

  #show(isOpen: boolean): void {
    if (!isOpen && document.activeElement?.closest("#examples")) {
      this.#host.querySelector<HTMLElement>("[aria-controls]")?.focus();
    }
    this.#isOpen.value = isOpen;
  }

  button(): TemplateResult {
    return html`<button
      aria-controls="examples"
      aria-expanded=${this.#isOpen.value}
      @click=${() => this.#show(!this.#isOpen.value)}
    >
      Examples
    </button>`;
  }

  panel(problem: Problem, extra: unknown): TemplateResult {
    const pick = (source: Source): void => {
      this.#show(false);
      this.#choose(source);
    };
    const pickFile = (event: Event): void => {
      this.#show(false);
      this.#openFile(takeFile(event));
    };
    return html`<div id="examples" class="card menu" ?hidden=${!this.#isOpen.value}>
      ${samplesOf(problem).examples.map(({ name }, index) => html`<button @click=${() => pick(exampleOf(problem, index))}>${name}</button>`)}
      <button
        @click=${() => pick(generated(problem, { pattern: samplesOf(problem).random, n: 12, seed: randomSeed() }))}
      >
        A random array
      </button>
      <button @click=${() => this.#host.querySelector<HTMLElement>("[type=file]")?.click()}>
        Open a text or CSV file…
      </button>
      <input type="file" hidden accept=".txt,.csv,.tsv,.json,text/*" @change=${pickFile} />
      ${extra}
    </div>`;
  }
}
