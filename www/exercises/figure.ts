/** What the game, the quiz and the race share: input, errors, theme, width and drawing. */
import { type TemplateResult, render } from "lit/html.js";
import {
  FRAME_WIDTH,
  type Faults,
  type Loaded,
  type Loader,
  BoxObserver,
  messages,
  playerStyles,
  preparing,
  readSetting,
  refuseLong,
} from "../player/index.js";
import { adoptStyles, html } from "../widgets/index.js";
import styles from "./styles/index.css?inline";

export abstract class Figure<Made extends Loaded = Loaded> {
  protected abstract readonly loader: Loader<Made>;
  protected abstract readonly errors: Faults;

  readonly #tag: string;
  readonly #box = document.createElement("div");
  readonly #watchers = new Set<() => void>();
  readonly #observer = new BoxObserver(this.#box, {
    visibilityChanged: (isSeen) => this.visibilityChanged(isSeen),
    resized: () => this.#draw(),
  });
  #host: HTMLElement | undefined;
  #theme = readSetting("theme", null);
  #isDrawing = false;

  constructor(tag: string) {
    this.#tag = tag;
    this.#box.addEventListener("keydown", (event) => this.handleKey(event));
    // Some decks also act on `keypress`, which must not hear what is typed in a field.
    this.#box.addEventListener("keypress", (event) => event.stopPropagation());
  }

  /** Its element, which is made on first use unless the figure was made by one. */
  get element(): HTMLElement {
    if (this.#host) return this.#host;
    const Defined = customElements.get(this.#tag);
    if (!Defined) throw new Error(`<${this.#tag}> is not defined.`);
    return new Defined(this);
  }

  get ready(): Promise<void> {
    this.loader.loadNow();
    return this.loader.ready;
  }

  /** Calls the watcher after any change, until the signal is aborted. */
  watch(watcher: () => void, signal?: AbortSignal): void {
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  attach(host: HTMLElement): void {
    this.#host = host;
    host.attachShadow({ mode: "open" }).append(this.#box);
  }

  connect(): void {
    const { element } = this;
    if (element.shadowRoot) adoptStyles(element.shadowRoot, playerStyles, styles);
    this.loader.restore();
    this.#observer.start(element);
    this.#draw();
  }

  disconnect(): void {
    this.#observer.stop();
    // Moving an element removes it and adds it again at once, which should cost nothing.
    queueMicrotask(() => this.element.isConnected || this.release());
  }

  get(name: string): unknown {
    if (name === "theme") return this.#theme;
    if (name === "params") return this.loader.input.params;
    return name === "nums" ? this.loader.nums : this.loader.input.algorithm;
  }

  set(name: string, value: unknown): void {
    this.errors.attempt(name, () => {
      refuseLong(name, value);
      if (name === "theme") this.#theme = readSetting("theme", value);
      else this.apply(name, value);
    });
    this.changed();
  }

  /** Draws it again, and tells its watchers. */
  changed(): void {
    this.#draw();
    for (const watcher of this.#watchers) watcher();
  }

  abstract handleKey(event: KeyboardEvent): void;

  protected abstract apply(name: string, value: unknown): void;

  /** `width` is in the layout's units. */
  protected abstract template(made: Made, width: number): TemplateResult;

  protected visibilityChanged(isSeen: boolean): void {
    this.loader.seen = isSeen;
    if (isSeen) this.loader.loadNow();
  }

  protected release(): void {
    this.loader.release();
  }

  /** Hands a number to the styles. */
  protected measure(name: string, value: number): void {
    this.#box.style.setProperty(`--_${name}`, String(value));
  }

  protected emit(type: string, detail: object): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #draw(): void {
    // Rendering can move the focus, whose handlers ask for another draw.
    if (this.#isDrawing || !this.#host?.isConnected) return;
    this.#isDrawing = true;
    try {
      this.#render();
    } finally {
      this.#isDrawing = false;
    }
  }

  #render(): void {
    const { run, readable, notes, progress } = this.loader;
    // Back in the page, it keeps its last picture until its run has been made again.
    if (run && !readable && this.loader.busy) return;
    // While it waits it has the host's font, in which its width was measured.
    if (readable && this.#box.classList.contains("waiting")) this.#observer.forgetWidth();
    this.#box.className = `player ${this.#theme} ${readable ? "" : "waiting"}`;
    const body = readable
      ? this.template(readable, this.#observer.width - FRAME_WIDTH)
      : html`<slot></slot>`;
    render(html`${messages(this.errors, notes)}${body}${preparing(progress)}`, this.#box);
  }
}
