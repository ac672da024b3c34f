/** `#view=embed`: the bare player, for hosts that allow only an iframe. */
import { type TemplateResult, html } from "lit";
import { JumpGame } from "../player/element.js";
import { handleKey } from "../player/keys.js";
import type { Fields } from "./address.js";
import type { Link } from "./link.js";
import { readSource } from "./array/source.js";
import { View } from "./view.js";

export class EmbedView extends View {
  readonly #player = document.createElement("jump-game");

  constructor(link: Link) {
    super(link);
    for (const name of JumpGame.observedAttributes) {
      const value = link.attribute(name);
      if (value !== undefined) this.#player.setAttribute(name, value);
    }
    const source = link.text("nums") === undefined ? readSource(link) : undefined;
    if (source) this.#player.nums = source.nums;
  }

  fields(): Fields {
    return { view: "embed" };
  }

  override handleKey(event: KeyboardEvent): void {
    handleKey(event, JumpGame.playbackOf(this.#player));
  }

  protected override render(): TemplateResult {
    const { problems } = this.link;
    return html`${problems.map((problem) => html`<p class="error" role="alert">${problem}</p>`)}${this.#player}`;
  }
}

customElements.define("site-embed", EmbedView);
