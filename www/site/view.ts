import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { grouped } from "../common/index.js";
import type { Player } from "../player/index.js";
import { html } from "../widgets/index.js";
import { type Fields, hashOf, writeAddress } from "./address.js";
import type { ArrayController } from "./array/controller.js";
import type { ShownArray } from "./array/shown.js";
import { LightElement } from "./light-element.js";
import type { Link } from "./link.js";
import type { Watchable } from "./reactive.js";
import type { Embeddable } from "./share/snippets.js";
import { arrayStore } from "./work/index.js";

/** What Share can embed and export, and what it must say about that. */
export interface Shareable {
  /** Its run is exported. */
  player?: Player;
  embed?: Embeddable;
  /** What a link for others needs besides the address. */
  fields?: Fields;
  caveat?: string;
}

/** One screen of the site. A new one is made, from its link, for every visit. */
export abstract class View extends LightElement implements Watchable {
  /** Only the views that share the user's array have one. */
  protected readonly arrays?: ArrayController;
  /** What was wrong with the link, until that is dismissed. */
  @state() protected warnings: string[];

  #drawnHash: string | undefined;

  constructor(link: Link) {
    super();
    this.warnings = link.warnings;
  }

  get array(): ShownArray | undefined {
    return this.arrays?.shown;
  }

  /** What a link must hold to open this view as it is now. */
  abstract fields(): Fields;

  shareable?(): Shareable;

  /** Fills the screen, for a class. */
  present?(): void;

  /** Stops whatever is playing. */
  pause?(): void;

  /** Moves the focus to where Space plays. */
  focusPicture?(): void;

  /** Gets the keys that nothing on the page has used. */
  handleKey?(event: KeyboardEvent): void;

  watch(watcher: () => void, signal: AbortSignal): void {
    const controller = { hostUpdated: watcher };
    this.addController(controller);
    signal.addEventListener("abort", () => this.removeController(controller));
  }

  /** The address is left as it came until the fields change, and then follows them. */
  protected override updated(): void {
    const hash = hashOf(this.fields());
    if (hash !== (this.#drawnHash ?? hash)) this.saveAddress();
    this.#drawnHash = hash;
  }

  protected saveAddress(): void {
    arrayStore.whenStored(() => this.isConnected && writeAddress(hashOf(this.fields())));
  }

  /** A step can be judged only once its run is ready. */
  protected async checkLinkedStep(player: Player, step: number): Promise<void> {
    await player.element.ready;
    const last = player.element.length - 1;
    if (step <= last || player.isStale) return;
    this.warnings = [
      ...this.warnings,
      `The link's step, ${grouped(step)}, is past the end of the run, at ${grouped(last)}.`,
    ];
  }

  protected linkWarnings(): TemplateResult | typeof nothing {
    if (this.warnings.length === 0) return nothing;
    const dismiss = (): void => {
      this.warnings = [];
      this.saveAddress();
    };
    return html`<div class="error link-warnings" role="alert">
      <p>${this.warnings.join(" ")}</p>
      <button @click=${dismiss}>Dismiss</button>
    </div>`;
  }
}
