/** `#view=watch`: one solver on one array. */
import { type TemplateResult, html, nothing } from "lit";
import { JumpGame } from "../../player/element.js";
import { handleKey } from "../../player/keys.js";
import { grouped } from "../../player/util.js";
import { type Fields, hashOf } from "../address.js";
import type { Link } from "../link.js";
import { OPENING_EXAMPLE } from "../array/examples.js";
import { ArrayInput } from "../array/input.js";
import { ShownArray } from "../array/shown.js";
import { listed } from "../array/source.js";
import { readLanguage, sizeRefusal, solverButtons, solverIds } from "../solvers.js";
import { type Shareable, View } from "../view.js";
import { Presenter } from "./presenter.js";

const PANELS = "array sentence controls code why";

const RULE =
  "Get from the first cell to the flag. Each number is the longest jump allowed from its cell.";

export const INVITATION = html`New to these problems? <a href="#view=lesson">Take the lesson</a>`;

export class WatchView extends View {
  override readonly array: ShownArray;
  readonly #player = document.createElement("jump-game");
  readonly #playback = JumpGame.playbackOf(this.#player);
  readonly #presenter = new Presenter(this, this.#player, PANELS);
  readonly #input: ArrayInput;
  #algorithm: string;
  /** Why the solver can't take the array. */
  #refusal: string | undefined;
  /** The address is left as it came until something changes. */
  #untouched: string | undefined;

  constructor(link: Link) {
    super(link);
    const player = this.#player;
    this.#algorithm = link.choice("algorithm", solverIds(), "bfs");
    this.array = new ShownArray(link, listed(OPENING_EXAMPLE));
    this.#input = new ArrayInput(this.array, (isNewArray) =>
      isNewArray ? this.#load() : this.#follow(),
    );
    Object.assign(player, {
      code: readLanguage(link),
      panels: PANELS,
      editable: true,
      nums: OPENING_EXAMPLE,
    });
    player.addEventListener("jump-edit", () => {
      if (this.#playback.reel) this.#input.takeEdit(this.#playback.reel.nums);
    });
    void this.#open(link.count("step", 0), link.count("pan", undefined));
  }

  fields(): Fields {
    const { nextShown, viewport, settings } = this.#playback;
    return {
      view: "watch",
      algorithm: this.#algorithm,
      ...this.array.fields,
      step: this.#refusal ? 0 : nextShown,
      pan: this.#refusal ? undefined : viewport.pan,
      code: settings.code ?? undefined,
    };
  }

  override shareable(): Shareable {
    const playback = this.#playback;
    const problem = this.#refusal ?? playback.errors.get("input");
    if (problem) return { caveat: `There is no run to embed or export. ${problem}` };
    if (playback.loader.busy)
      return { caveat: "Preparing the run. Its snippets and exports will appear here." };
    return { playback };
  }

  override pause(): void {
    this.#player.pause();
    // Share needs the run even where the picture is off the screen.
    this.#playback.loader.hurry();
  }

  override focusPicture(): void {
    this.#player.focus({ preventScroll: true });
  }

  present(): void {
    this.#presenter.start();
  }

  override handleKey(event: KeyboardEvent): void {
    handleKey(event, this.#playback);
  }

  async #open(step: number, pan: number | undefined): Promise<void> {
    this.#give(step, pan);
    this.#untouched = hashOf(this.fields());
    this.#playback.watchers.add(() => this.#follow());
    await this.#player.ready;
    const last = this.#player.length - 1;
    if (step > last && !this.#playback.stale) {
      this.link.problems.push(
        `The link's step, ${grouped(step)}, is past the end of the run, at ${grouped(last)}.`,
      );
    }
    this.requestUpdate();
  }

  #load(): void {
    this.link.problems.length = 0;
    this.#give(0);
    this.#playback.loader.hurry();
    this.#follow();
  }

  /** Hands the array and solver to the player, unless the one is too long for the other. */
  #give(step: number, pan?: number): void {
    const { nums } = this.array.source;
    this.#input.refusal = this.#refusal = sizeRefusal(this.#algorithm, nums.length);
    if (!this.#refusal)
      Object.assign(this.#player, { nums, algorithm: this.#algorithm, step, pan });
    this.#markStale();
  }

  #markStale(): void {
    this.#playback.markStale(!!(this.array.entry.refused ?? this.#refusal));
  }

  /** Brings the page and the address up to date with the player and the field. */
  #follow(): void {
    this.#markStale();
    this.requestUpdate();
    if (this.#untouched && hashOf(this.fields()) === this.#untouched) return;
    this.#untouched = undefined;
    this.saveAddress();
  }

  #choose(algorithm: string): void {
    this.#algorithm = algorithm;
    this.#load();
  }

  /** After the start, and for a long array, the top of the picture has labels and buttons of its own. */
  #hasRoomForRule(): boolean {
    const { frame, loader } = this.#playback;
    return !loader.busy && frame?.step === 0 && frame.scene.values.length === frame.scene.size;
  }

  protected override render(): TemplateResult {
    const { stale } = this.#playback;
    return html`<h1 class="unseen">Watch a solver</h1>
      ${this.linkProblems()}
      <div class="toolbar">
        ${solverButtons([this.#algorithm], (id) => this.#choose(id))}${this.#input}
      </div>
      ${this.#presenter.template()}
      <div class="screen ${stale ? "stale" : ""}">
        ${this.#player}${stale ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
        ${!stale && this.#hasRoomForRule() ? html`<p class="rule">${RULE}</p>` : nothing}
      </div>
      <footer>
        <p class="invitation">${INVITATION}</p>
        <p class="roomy">
          <span class="by-mouse">Drag</span><span class="by-touch">Tap</span> a cell to change it.
          <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step.
        </p>
        ${IS_OFFLINE_FILE ? nothing : html`<a href="jump-game.html" download>Offline copy</a>`}
        <button class="cramped" @click=${() => this.present()}>Present</button>
      </footer>`;
  }
}

customElements.define("site-watch", WatchView);
