/** A view in Present: its figure as large as will fit, under a bar of controls. */
import type { Problem } from "#generated/glue.js";
import { type LitElement, type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import { problemChooser } from "../problem-controls.js";
import { isPresenting, presentChanges, stopPresenting } from "./session.js";

/** The bar above the figure, and the margins. */
const BAR_HEIGHT = 70;
const USUAL_WIDTH = 800;

export interface Presentation {
  /** How tall the figure gets at the normal font size. */
  height(): number;
  /** How wide the screen must be at that size. */
  readonly width?: number;
  focus(): void;
  /** Brings the figure up to date, after any change to the view or to Present. */
  apply?(isOn: boolean): void;
  /** Its own controls, for the bar. */
  options?(): unknown;
}

type Host = LitElement & { readonly problem: Problem };

export class Presenter {
  /** Whether the header has a button for it. */
  readonly isOffered: boolean;
  readonly #host: Host;
  readonly #presentation: Presentation;
  #wasOn = false;

  constructor(host: Host, presentation: Presentation, isOffered = true) {
    [this.#host, this.#presentation, this.isOffered] = [host, presentation, isOffered];
    const changed = (): void => {
      this.#update();
      host.requestUpdate();
    };
    host.addController({
      hostConnected: () => presentChanges.addEventListener("change", changed),
      hostUpdated: () => this.#update(),
      hostDisconnected: () => presentChanges.removeEventListener("change", changed),
    });
    host.addEventListener("keydown", (event) => this.#key(event), { capture: true });
  }

  /** The array has been read as it was typed, so Enter only has to give the keys back. */
  #key(event: KeyboardEvent): void {
    if (!isPresenting() || event.key !== "Enter" || (event.target as Element).id !== "nums") return;
    event.preventDefault();
    this.#presentation.focus();
  }

  #update(): void {
    const [isOn, wasOn] = [isPresenting(), this.#wasOn];
    if (!isOn && !wasOn) return;
    this.#wasOn = isOn;
    this.#presentation.apply?.(isOn);
    const scale = Math.min(
      innerWidth / (this.#presentation.width ?? USUAL_WIDTH),
      (innerHeight - BAR_HEIGHT) / this.#presentation.height(),
    );
    const size = isOn ? `${16 * Math.max(scale, 1)}px` : null;
    this.#host.style.setProperty("--jump-font-size", size);
    if (!wasOn) this.#presentation.focus();
  }

  /** The header is hidden, so the bar has the problem's chooser. */
  template(): TemplateResult | typeof nothing {
    if (!isPresenting()) return nothing;
    return html`<div class="presenter">
      ${this.#presentation.options?.()} ${problemChooser(this.#host.problem)}
      <button @click=${stopPresenting}>Exit</button>
    </div>`;
  }
}
