/** A player in Present: each sentence can wait for the class's guess, and the code can be shown. */
import { type ReactiveControllerHost, type TemplateResult, nothing } from "lit";
import type { Player } from "../../player/index.js";
import { html } from "../../widgets/index.js";
import { checkbox } from "../checkbox.js";
import { State } from "../reactive.js";
import type { Presentation } from "./presenter.js";

/** The teacher's choices outlast a change of problem, which makes a new view. */
const chosen = { guessing: false, showsCode: false };

export class PlayerPresentation implements Presentation {
  readonly width: number | undefined;
  readonly #guessing: State<boolean>;
  readonly #showsCode: State<boolean>;
  readonly #player: () => Player | undefined;
  readonly #usualPanels: string;
  /** What each player was last given. Giving it again would redraw it, and so the view, for ever. */
  readonly #applied = new Map<Player, string>();

  /** `player` gives the one that is on the screen. */
  constructor(
    host: ReactiveControllerHost,
    player: () => Player | undefined,
    usualPanels: string,
    width?: number,
  ) {
    this.width = width;
    this.#guessing = new State(host, chosen.guessing);
    this.#showsCode = new State(host, chosen.showsCode);
    [this.#player, this.#usualPanels] = [player, usualPanels];
  }

  /** With room for the most rows that a solver has, so that changing the solver seldom changes a size. */
  height(): number {
    const { above, below = [] } = this.#player()?.run?.extent ?? {};
    const insets = below.reduce((sum, { height }) => sum + height, above?.height ?? 0);
    return (this.#showsCode.value ? 720 : 480) + insets;
  }

  focus(): void {
    this.#player()?.element.focus();
  }

  apply(isOn: boolean): void {
    [chosen.guessing, chosen.showsCode] = [this.#guessing.value, this.#showsCode.value];
    const [shown, hides] = [this.#player(), isOn && chosen.guessing];
    const panels = isOn
      ? `array sentence controls ${chosen.showsCode ? "code" : ""}`
      : this.#usualPanels;
    for (const player of new Set([...this.#applied.keys(), ...(shown ? [shown] : [])])) {
      if (this.#applied.get(player) === `${panels}${hides}`) continue;
      this.#applied.set(player, `${panels}${hides}`);
      player.element.panels = panels;
      player.hideSentences(hides);
    }
    if (!isOn) this.#applied.clear();
  }

  options(): TemplateResult {
    const player = this.#player();
    return html`${checkbox("Hide each sentence", this.#guessing)}
    ${checkbox("Show the code", this.#showsCode)}
    ${this.#guessing.value ? html`<button class="primary" aria-disabled=${!player?.isSentenceHidden} @click=${() => player?.reveal()}>Reveal</button>` : nothing}`;
  }
}
