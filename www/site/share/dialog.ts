import { type TemplateResult, nothing } from "lit";
import type { Player } from "../../player/index.js";
import { html } from "../../widgets/index.js";
import { type Fields, hashOf } from "../address.js";
import { copyButton } from "../copy-button.js";
import { LightElement } from "../light-element.js";
import { follow } from "../reactive.js";
import type { View } from "../view.js";
import { Exports } from "./exports.js";
import { offlineFile } from "./offline-file.js";
import { Saver } from "./saver.js";
import { scriptFile } from "./scripts.js";
import {
  type Embeddable,
  elementSnippet,
  iframeSnippet,
  isLocal,
  linkTo,
  needsOwnScript,
  scriptFor,
} from "./snippets.js";

const LOCAL =
  "This address is local, so others can't open links to it. Send them the offline file, or publish the site.";
const TOO_LONG = "This array is too long for a link. The offline file holds all of it.";
const STALE = "The text in the field was refused, so this shares the last good array.";

function copyable(
  label: string,
  text: string | undefined,
  rows: number,
): TemplateResult | typeof nothing {
  if (text === undefined) return nothing;
  return html`<div class="copyable">
    <label class="labelled">
      <span class="heading">${label}</span>
      <textarea
        translate="no"
        readonly
        rows=${rows}
        .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
    </label>
    ${copyButton("Copy", () => text)}
  </div>`;
}

/** Shares a view as it is, and follows it while it changes. */
export class ShareDialog extends LightElement {
  readonly #view: View;
  readonly #saver = new Saver(this);
  #exports: Exports | undefined;

  constructor(view: View) {
    super();
    this.#view = view;
    view.pause?.();
    follow(this, view);
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  /** A link's own bad text is nothing to pass on, so the array is always the last good one. */
  #fields(): Fields {
    const fields = { ...this.#view.fields(), ...this.#view.shareable?.().fields };
    const entry = this.#view.array?.entry;
    return entry?.refused ? { ...fields, nums: undefined, ...entry.array } : fields;
  }

  #saveOffline(): Promise<void> {
    const fields = this.#fields();
    const whole = !!fields.kept && { kept: undefined, nums: this.#view.array?.source.nums.join() };
    return this.#saver.save("jump-game.html", () => offlineFile(hashOf({ ...fields, ...whole })));
  }

  #snippets(embed: Embeddable): TemplateResult {
    const [element, name] = [elementSnippet(embed), scriptFor(embed)];
    const script = html`<div class="actions">
      <button
        aria-disabled=${this.#saver.busy}
        @click=${() => this.#saver.save(name, () => scriptFile(name))}
      >
        Save ${name}
      </button>
      <span class="heading">Put it beside your page.</span>
    </div>`;
    return html`${copyable("Element, for your own page", element, 3)}
    ${element && needsOwnScript() ? script : nothing}
    ${copyable("Iframe, for hosts that strip scripts", iframeSnippet(embed, this.#view.array?.source.fields), 3)}`;
  }

  #exportsOf(player: Player | undefined): unknown {
    if (this.#exports && this.#exports.run !== player?.run) {
      // That run's memory is about to be freed.
      this.#saver.cancel();
      this.#exports = undefined;
    }
    if (!player?.run) return nothing;
    this.#exports ??= new Exports(this, player.run, this.#saver);
    return this.#exports.template(player.element);
  }

  protected override render(): TemplateResult {
    const fields = this.#fields();
    const { player, embed, caveat } = this.#view.shareable?.() ?? {};
    const linkable = !fields.kept;
    const close = (): void => this.querySelector("dialog")?.close();
    const note = (text: string | false | undefined): unknown =>
      text ? html`<p class="note">${text}</p>` : nothing;
    return html`<dialog
      class="card"
      aria-labelledby="share-title"
      @close=${() => this.remove()}
      @mousedown=${(event: Event) => event.target === event.currentTarget && close()}
    >
      <div class="choices">
        <div class="title">
          <h2 id="share-title">Share</h2>
          <button @click=${close}>Close</button>
        </div>
        ${note(this.#view.array?.entry.refused && STALE)}
        ${note(linkable ? isLocal() && LOCAL : TOO_LONG)}
        <div class="actions">
          <button
            class="primary"
            aria-disabled=${this.#saver.busy}
            @click=${() => this.#saveOffline()}
          >
            Save the offline file
          </button>
          <span class="heading"
            >The whole app in one file, opening right here. It needs no network.</span
          >
        </div>
        ${copyable("Link", linkable ? linkTo(fields) : undefined, 2)}
        ${embed ? this.#snippets(embed) : nothing}
        ${note(caveat)}${this.#exportsOf(player)}${this.#saver.template()}
      </div>
    </dialog>`;
  }
}

customElements.define("site-share", ShareDialog);
