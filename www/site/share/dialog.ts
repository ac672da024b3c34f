import { type TemplateResult, nothing } from "lit";
import { Player } from "../../player/index.js";
import { html } from "../../widgets/index.js";
import { checkbox } from "../checkbox.js";
import { copyButton } from "../copy-button.js";
import { type Description, type Embeddable, type Exported, NO_RUN } from "../description.js";
import { type Fields, hasAny, hashOf } from "../fields.js";
import { Modal } from "../modal.js";
import { placeOf } from "../place.js";
import { State, follow } from "../reactive.js";
import type { View } from "../view.js";
import { Exports } from "./exports.js";
import { offlineFile } from "./offline-file.js";
import { Saver } from "./saver.js";
import { scriptFile } from "./scripts.js";
import {
  elementSnippet,
  embedOfPlayer,
  iframeSnippet,
  isLocal,
  linkTo,
  needsOwnScript,
  scriptFor,
} from "./snippets.js";

const LOCAL =
  "This address is local, so others can't open links to it. Send them the offline file, or publish the site.";
const TOO_LONG = "This array is too long for a link. The offline file holds all of it.";
const FRESH = "Your answers are left out, so the reader starts fresh.";
const ANSWERED = "The link and the offline file hold your answers. The snippets don't.";
const NOT_HELD = "Speed, Present and the scrolling of an exercise are not shared.";
const PREPARING = "Preparing the run. Its snippets and exports will appear here.";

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

const note = (text: string | false | undefined): unknown =>
  text ? html`<p class="note">${text}</p>` : nothing;

/** Why a player has no run to embed or export, if it has none. */
function lackOfRun({ refusal, isPreparing, run }: Player): string | undefined {
  if (refusal && (!run || refusal.text === undefined)) return `${NO_RUN} ${refusal.message}`;
  return isPreparing ? PREPARING : undefined;
}

/** Shares a view as it is, and follows it while it changes. */
export class ShareDialog extends Modal {
  protected readonly heading = "Share";
  readonly #view: View;
  readonly #saver = new Saver(this);
  readonly #withAnswers = new State(this, false);
  #exports: Exports | undefined;

  constructor(view: View) {
    super();
    this.#view = view;
    view.pause?.();
    follow(this, view);
  }

  #linked({ fields, sent = fields, answers }: Description): Fields {
    return this.#withAnswers.value ? { ...sent, ...answers } : sent;
  }

  #saveOffline(): Promise<void> {
    const description = this.#view.describe();
    const fields = { ...this.#linked(description), ...description.unlinked?.() };
    return this.#saver.save("jump-game.html", () => offlineFile(hashOf(fields)));
  }

  #snippets(embed: Embeddable, array: Fields | undefined): TemplateResult {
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
    ${copyable("Iframe, for hosts that strip scripts", iframeSnippet(embed, array), 3)}`;
  }

  #exportsOf(exported: Exported | undefined): unknown {
    if (this.#exports && this.#exports.run !== exported?.run) {
      // That run's memory is about to be freed.
      this.#saver.cancel();
      this.#exports = undefined;
    }
    if (!exported) return nothing;
    this.#exports ??= new Exports(this, exported.run, this.#saver);
    return this.#exports.template(exported);
  }

  #answersChoice(): TemplateResult {
    return html`<div class="note actions">
      <p>${this.#withAnswers.value ? ANSWERED : FRESH}</p>
      ${checkbox("With my answers", this.#withAnswers)}
    </div>`;
  }

  protected content(): TemplateResult {
    const description = this.#view.describe();
    const { figure, array, answers = {}, caveats = [] } = description;
    const fields = this.#linked(description);
    const lack = figure instanceof Player && lackOfRun(figure);
    const player = figure instanceof Player && !lack ? figure : undefined;
    const embed = figure instanceof Player ? player && embedOfPlayer(player) : figure;
    return html`${this.#view.shareOptions?.(this.#saver)} ${caveats.map(note)}
      ${hasAny(answers) ? this.#answersChoice() : nothing}
      ${note(fields.kept ? TOO_LONG : isLocal() && LOCAL)}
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
      ${copyable("Link", fields.kept ? undefined : linkTo(fields), 2)}
      ${figure ? html`<p class="heading">${NOT_HELD}</p>` : nothing}
      ${embed ? this.#snippets(embed, array) : nothing}
      ${note(lack)}${this.#exportsOf(player?.run ? { run: player.run, ...placeOf(player) } : description.exported)}${this.#saver.template()}`;
  }
}

customElements.define("site-share", ShareDialog);
