/** A player in Present: each sentence can wait for the class's guess, and the code can be shown. */
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import type { Player } from "../../player/index.js";
import { lanesHeight } from "../../stage/index.js";
import { html } from "../../widgets/index.js";
import { checkbox } from "../checkbox.js";
import { State } from "../reactive.js";
import type { Presentation } from "./presenter.js";

export class PlayerPresentation implements Presentation {
  readonly #guessing: State<boolean>;
  readonly #showsCode: State<boolean>;
  readonly #player: Player;
  readonly #usualPanels: string;

  constructor(host: ReactiveControllerHost, player: Player, usualPanels: string) {
    [this.#guessing, this.#showsCode] = [new State(host, false), new State(host, false)];
    [this.#player, this.#usualPanels] = [player, usualPanels];
  }

  /** That of the problem's tallest solver, so that changing the solver changes no size. */
  height(): number {
    const { run } = this.#player;
    return (this.#showsCode.value ? 720 : 480) + (run ? lanesHeight(run.extent) : 0);
  }

  focus(): void {
    this.#player.element.focus();
  }

  changed(isOn: boolean): void {
    const presented = `array sentence controls ${this.#showsCode.value ? "code" : ""}`;
    this.#player.element.panels = isOn ? presented : this.#usualPanels;
    this.#player.hideSentences(isOn && this.#guessing.value);
  }

  options(): TemplateResult {
    const changed = (): void => this.changed(true);
    const player = this.#player;
    return html`${checkbox("Hide each sentence", this.#guessing, changed)}
    ${checkbox("Show the code", this.#showsCode, changed)}
    ${this.#guessing.value ? html`<button class="primary" aria-disabled=${!player.isSentenceHidden} @click=${() => player.reveal()}>Reveal</button>` : nothing}`;
  }
}
