/** Classroom mode: a view fills the screen, with its figure as large as will fit. */
import { type LitElement, type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import { State } from "../reactive.js";

/** The bar above the figure, and the margins. */
const BAR_HEIGHT = 70;

export interface Presentation {
  /** How tall the figure gets at the normal font size. */
  height(): number;
  focus(): void;
  /** Hears that it has started or stopped. */
  changed?(isOn: boolean): void;
  /** Its own controls, for the bar. */
  options?(): unknown;
}

export class Presenter {
  readonly #session: State<AbortController | undefined>;
  #opener: Element | null = null;
  readonly #host: LitElement;
  readonly #presentation: Presentation;

  constructor(host: LitElement, presentation: Presentation) {
    this.#session = new State<AbortController | undefined>(host, undefined);
    [this.#host, this.#presentation] = [host, presentation];
    host.addController({
      hostUpdated: () => this.#session.value && this.#fit(),
      hostDisconnected: () => this.#stop(),
    });
  }

  start(): void {
    if (this.#session.value) return;
    const { signal } = (this.#session.value = new AbortController());
    this.#opener = document.activeElement;
    addEventListener("keydown", (event) => this.#key(event), { signal, capture: true });
    addEventListener("resize", () => this.#fit(), { signal });
    addEventListener("fullscreenchange", () => document.fullscreenElement ?? this.#stop(), {
      signal,
    });
    // Where full screen is refused, as on an iPhone, filling the window will do.
    if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
    this.#update();
    scrollTo(0, 0);
    this.#presentation.focus();
  }

  #key(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#stop();
    if (event.key !== "Enter" || (event.target as Element).id !== "nums") return;
    // The array has been read as it was typed, so Enter only has to give the keys back.
    event.preventDefault();
    this.#presentation.focus();
  }

  #stop(): void {
    if (!this.#session.value) return;
    this.#session.value.abort();
    this.#session.value = undefined;
    if (document.fullscreenElement) void document.exitFullscreen();
    this.#update();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #update(): void {
    document.body.classList.toggle("presenting", !!this.#session.value);
    this.#presentation.changed?.(!!this.#session.value);
    this.#fit();
  }

  #fit(): void {
    const scale = Math.min(
      innerWidth / 800,
      (innerHeight - BAR_HEIGHT) / this.#presentation.height(),
    );
    const size = this.#session.value ? `${16 * Math.max(scale, 1)}px` : null;
    this.#host.style.setProperty("--jump-font-size", size);
  }

  template(): TemplateResult | typeof nothing {
    if (!this.#session.value) return nothing;
    return html`<div class="presenter">
      ${this.#presentation.options?.()}
      <button @click=${() => this.#stop()}>Exit</button>
    </div>`;
  }
}
