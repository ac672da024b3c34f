/** `#view=embed`: the bare player, for hosts that allow only an iframe. */
import { type TemplateResult, html } from "lit";
import { ATTRIBUTES, Player } from "../player/index.js";
import { solvers } from "../solvers/index.js";
import type { Fields } from "./address.js";
import { readSource } from "./array/source.js";
import type { Link } from "./link.js";
import { View } from "./view.js";

export class EmbedView extends View {
  readonly #player = new Player(solvers);

  constructor(link: Link) {
    super(link);
    for (const name of ATTRIBUTES) {
      const value = link.attribute(name);
      if (value !== undefined) this.#player.element.setAttribute(name, value);
    }
    const source = link.text("nums") === undefined ? readSource(link) : undefined;
    if (source) this.#player.element.nums = source.nums;
  }

  fields(): Fields {
    return { view: "embed" };
  }

  override handleKey(event: KeyboardEvent): void {
    this.#player.handleKey(event);
  }

  protected override render(): TemplateResult {
    return html`${this.complaints.map((text) => html`<p class="error" role="alert">${text}</p>`)}${this.#player.element}`;
  }
}

customElements.define("site-embed", EmbedView);
