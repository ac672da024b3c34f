/** Classroom mode: the player fills the screen, and each sentence can wait for the class's guess. */
import { type ReactiveControllerHost, type TemplateResult, html, nothing } from "lit";
import type { Player } from "../../player/index.js";
import { State } from "../reactive.js";
import { isChecked } from "../view.js";

export class Presenter {
  readonly #session: State<AbortController | undefined>;
  readonly #guessing: State<boolean>;
  readonly #showsCode: State<boolean>;
  #opener: Element | null = null;
  readonly #player: Player;
  readonly #usualPanels: string;

  constructor(host: ReactiveControllerHost, player: Player, usualPanels: string) {
    this.#session = new State<AbortController | undefined>(host, undefined);
    [this.#guessing, this.#showsCode] = [new State(host, false), new State(host, false)];
    [this.#player, this.#usualPanels] = [player, usualPanels];
    host.addController({ hostDisconnected: () => this.#stop() });
  }

  start(): void {
    const { signal } = (this.#session.value = new AbortController());
    this.#opener = document.activeElement;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#stop(), {
      signal,
      capture: true,
    });
    addEventListener("resize", () => this.#fit(), { signal });
    addEventListener("fullscreenchange", () => document.fullscreenElement ?? this.#stop(), {
      signal,
    });
    // Where full screen is refused, as on an iPhone, filling the window will do.
    if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
    this.#update();
    this.#player.element.focus();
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
    const presented = `array sentence controls ${this.#showsCode.value ? "code" : ""}`;
    this.#player.element.panels = this.#session.value ? presented : this.#usualPanels;
    this.#player.hideSentences(!!this.#session.value && this.#guessing.value);
    this.#fit();
  }

  /** The largest type at which the tallest solver still fits the screen. */
  #fit(): void {
    const scale = Math.min(
      innerWidth / 800,
      (innerHeight - 70) / (this.#showsCode.value ? 740 : 480),
    );
    this.#player.element.style.setProperty(
      "--jump-font-size",
      this.#session.value ? `${16 * Math.max(scale, 1)}px` : null,
    );
  }

  template(): TemplateResult | typeof nothing {
    if (!this.#session.value) return nothing;
    const guess = (event: Event): void => {
      this.#guessing.value = isChecked(event);
      this.#update();
    };
    const showCode = (event: Event): void => {
      this.#showsCode.value = isChecked(event);
      this.#update();
    };
    return html`<div class="presenter">
      <label
        ><input type="checkbox" .checked=${this.#guessing.value} @change=${guess} />Hide each
        sentence until the class has guessed</label
      >
      <label
        ><input type="checkbox" .checked=${this.#showsCode.value} @change=${showCode} />Show the
        code</label
      >
      ${this.#guessing.value ? html`<button class="primary" aria-disabled=${!this.#player.isSentenceHidden} @click=${() => this.#player.reveal()}>Reveal</button>` : nothing}
      <button @click=${() => this.#stop()}>Exit</button>
    </div>`;
  }
}
