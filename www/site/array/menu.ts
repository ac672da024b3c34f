/** The Examples button, and the panel that it opens. */
import type { Problem } from "#generated/glue.js";
import type { LitElement, TemplateResult } from "lit";
import { consume } from "../../common/index.js";
import { html } from "../../widgets/index.js";
import { takeFile } from "../form-events.js";
import { State } from "../reactive.js";
import { samplesOf } from "./samples.js";
import { type Recipe, type Source, exampleOf, randomSeed } from "./source.js";

export class ExamplesMenu {
  readonly #isOpen: State<boolean>;
  readonly #host: LitElement;
  readonly #choose: (source: Source) => void;
  readonly #generate: (recipe: Recipe) => void;
  readonly #openFile: (file: File | undefined) => void;

  constructor(
    host: LitElement,
    choose: (source: Source) => void,
    generate: (recipe: Recipe) => void,
    openFile: (file: File | undefined) => void,
  ) {
    [this.#host, this.#choose, this.#generate, this.#openFile] = [host, choose, generate, openFile];
    this.#isOpen = new State(host, false);
    // On release, because closing can move what the pointer is over.
    const closeFromOutside = ({ target }: Event): void => {
      if (!(target as Element).closest("#examples, [aria-controls=examples]")) this.#show(false);
    };
    // It takes the key first, so that closing the menu ends nothing else.
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !this.#isOpen.value) return;
      consume(event);
      this.#show(false);
    };
    let listening: AbortController | undefined;
    host.addController({
      hostConnected() {
        const options = { capture: true, signal: (listening = new AbortController()).signal };
        document.addEventListener("click", closeFromOutside, options);
        document.addEventListener("keydown", closeOnEscape, options);
      },
      hostDisconnected: () => listening?.abort(),
    });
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
    const pickRandom = (): void => {
      this.#show(false);
      this.#generate({ pattern: samplesOf(problem).random, n: 12, seed: randomSeed() });
    };
    const pickFile = (event: Event): void => {
      this.#show(false);
      this.#openFile(takeFile(event));
    };
    return html`<div id="examples" class="card menu" ?hidden=${!this.#isOpen.value}>
      ${samplesOf(problem).examples.map(({ name }, index) => html`<button @click=${() => pick(exampleOf(problem, index))}>${name}</button>`)}
      <button @click=${pickRandom}>A random array</button>
      <button @click=${() => this.#host.querySelector<HTMLElement>("[type=file]")?.click()}>
        Open a text or CSV file…
      </button>
      <input type="file" hidden accept=".txt,.csv,.tsv,.json,text/*" @change=${pickFile} />
      ${extra}
    </div>`;
  }
}
