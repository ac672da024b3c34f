/** Classroom mode: the player fills the screen, and each sentence can wait for the class's guess. */
import { type LitElement, type TemplateResult, html, nothing } from "lit";
import { JumpGame } from "../../player/element.js";
import type { Playback } from "../../player/playback.js";
import type { JumpGameElement } from "../../player/types.js";
import { isChecked } from "../view.js";

export class Presenter {
  #session: AbortController | undefined;
  #guessing = false;
  #showsCode = false;
  #opener: Element | null = null;
  readonly #host: LitElement;
  readonly #player: JumpGameElement;
  readonly #playback: Playback;
  readonly #usualPanels: string;

  constructor(host: LitElement, player: JumpGameElement, usualPanels: string) {
    this.#host = host;
    this.#player = player;
    this.#playback = JumpGame.playbackOf(player);
    this.#usualPanels = usualPanels;
    host.addController({ hostDisconnected: () => this.#stop() });
  }

  start(): void {
    const { signal } = (this.#session = new AbortController());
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
    this.#player.focus();
  }

  #stop(): void {
    if (!this.#session) return;
    this.#session.abort();
    this.#session = undefined;
    if (document.fullscreenElement) void document.exitFullscreen();
    this.#update();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #update(): void {
    document.body.classList.toggle("presenting", !!this.#session);
    const presented = `array sentence controls ${this.#showsCode ? "code" : ""}`;
    this.#player.panels = this.#session ? presented : this.#usualPanels;
    this.#playback.hidesSentences = !!this.#session && this.#guessing;
    if (!this.#playback.hidesSentences) this.#playback.reveal();
    this.#fit();
    this.#host.requestUpdate();
  }

  /** The largest type at which the tallest solver still fits the screen. */
  #fit(): void {
    const scale = Math.min(innerWidth / 800, (innerHeight - 70) / (this.#showsCode ? 740 : 480));
    this.#player.style.setProperty(
      "--jump-font-size",
      this.#session ? `${16 * Math.max(scale, 1)}px` : null,
    );
  }

  template(): TemplateResult | typeof nothing {
    if (!this.#session) return nothing;
    const guess = (event: Event): void => {
      this.#guessing = isChecked(event);
      this.#update();
    };
    const showCode = (event: Event): void => {
      this.#showsCode = isChecked(event);
      this.#update();
    };
    return html`<div class="presenter">
      <label
        ><input type="checkbox" .checked=${this.#guessing} @change=${guess} />Hide each sentence
        until the class has guessed</label
      >
      <label
        ><input type="checkbox" .checked=${this.#showsCode} @change=${showCode} />Show the
        code</label
      >
      ${this.#guessing ? html`<button class="primary" aria-disabled=${!this.#playback.sentenceHidden} @click=${() => this.#playback.reveal()}>Reveal</button>` : nothing}
      <button @click=${() => this.#stop()}>Exit</button>
    </div>`;
  }
}
