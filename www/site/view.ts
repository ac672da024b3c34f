import { LitElement, type TemplateResult, html, nothing } from "lit";
import type { Playback } from "../player/playback.js";
import { type Fields, hashOf, writeAddress } from "./address.js";
import type { ShownArray } from "./array/shown.js";
import type { Link } from "./link.js";
import { shelf } from "./work/index.js";

/** A Lit element without a shadow root, so that the page's styles reach it. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** On a phone, the answer to a tap is often just off the screen. */
  protected async redrawAndReveal(selector: string): Promise<void> {
    this.requestUpdate();
    await new Promise(requestAnimationFrame);
    this.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}

/** What Share can embed and export, and what it must say about that. */
export interface Shareable {
  playback?: Playback;
  caveat?: string;
}

/** One screen of the site. A new one is made, from its link, for every visit. */
export abstract class View extends Part {
  /** Its array, if it is one of the views that share the user's. */
  readonly array?: ShownArray;
  protected readonly link: Link;

  constructor(link: Link) {
    super();
    this.link = link;
  }

  /** What a link must hold to open this view as it is now. */
  abstract fields(): Fields;

  shareable?(): Shareable;

  /** Stops whatever is playing. */
  pause?(): void;

  /** Moves the focus to where Space plays. */
  focusPicture?(): void;

  /** Gets the keys that nothing on the page has used. */
  handleKey?(event: KeyboardEvent): void;

  /** Call after any change to the state: redraws, and updates the address. */
  protected commit(): void {
    this.requestUpdate();
    this.saveAddress();
  }

  protected saveAddress(): void {
    shelf.whenStored(() => this.isConnected && writeAddress(hashOf(this.fields())));
  }

  protected linkProblems(): TemplateResult | typeof nothing {
    const { problems } = this.link;
    if (problems.length === 0) return nothing;
    const dismiss = (): void => {
      problems.length = 0;
      this.commit();
    };
    return html`<div class="error link-problems" role="alert">
      <p>${problems.join(" ")}</p>
      <button @click=${dismiss}>Dismiss</button>
    </div>`;
  }
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function isChecked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}
