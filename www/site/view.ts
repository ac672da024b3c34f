import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { grouped } from "../common/index.js";
import type { Player } from "../player/index.js";
import { html } from "../widgets/index.js";
import { readAddress, writeAddress } from "./address.js";
import type { ArrayController } from "./array/controller.js";
import type { ShownArray } from "./array/shown.js";
import type { Description } from "./description.js";
import { hashOf } from "./fields.js";
import { LightElement } from "./light-element.js";
import type { Link } from "./link.js";
import type { Presenter } from "./present/presenter.js";
import type { Watchable } from "./reactive.js";
import type { Saver } from "./share/saver.js";
import { arrayStore } from "./work/index.js";

/** One screen of the site. A new one is made, from its link, for every visit. */
export abstract class View extends LightElement implements Watchable {
  /** The page's subject. A view may change it, as Check does for code that solves another. */
  abstract readonly problem: Problem;
  /** Without one, opening the view ends Present. */
  readonly presenter?: Presenter;
  /** Only the views that share the user's array have one. */
  protected readonly arrays?: ArrayController;
  /** What was wrong with the link, until that is dismissed. */
  @state() protected warnings: string[];

  #firstHash: string | undefined;
  #ownsAddress = false;

  constructor(link: Link) {
    super();
    this.warnings = link.warnings;
  }

  get array(): ShownArray | undefined {
    return this.arrays?.shown;
  }

  abstract describe(): Description;

  /** Its own controls, for Share. */
  shareOptions?(saver: Saver): TemplateResult;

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

  /** The address is left as it came until the fields change, or this is called. Then it follows them. */
  rewriteAddress(): void {
    this.#ownsAddress = true;
    this.requestUpdate();
  }

  protected override updated(): void {
    const { fields, isOwn = false } = this.describe();
    const hash = hashOf(fields);
    this.#ownsAddress ||= hash !== (this.#firstHash ??= hash);
    const address = { hash: this.#ownsAddress ? hash : readAddress().hash, isOwn };
    // A long array's name must not get there before the array is stored. The link itself can be marked.
    if (this.#ownsAddress) arrayStore.whenStored(() => this.isConnected && writeAddress(address));
    else if (this.isConnected) writeAddress(address);
  }

  /** A step can be judged only once its run is ready. */
  protected async checkLinkedStep(player: Player, step = 0): Promise<void> {
    await player.element.ready;
    const last = player.element.length - 1;
    if (step <= last || player.isStale || !player.run) return;
    this.warn(
      `The link's step, ${grouped(step)}, is past the end of the run, at ${grouped(last)}.`,
    );
  }

  protected warn(warning: string): void {
    this.warnings = [...this.warnings, warning];
  }

  protected linkWarnings(): TemplateResult | typeof nothing {
    if (this.warnings.length === 0) return nothing;
    const dismiss = (): void => {
      this.warnings = [];
      this.rewriteAddress();
    };
    return html`<div class="error link-warnings" role="alert">
      <p>${this.warnings.join(" ")}</p>
      <button @click=${dismiss}>Dismiss</button>
    </div>`;
  }
}
