/** `#view=watch`: one solver on one array. */
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { Player } from "../player/index.js";
import { sizeRefusal, solvers } from "../solvers/index.js";
import type { Fields } from "./address.js";
import { OPENING_EXAMPLE } from "./array/examples.js";
import { ArrayInput } from "./array/input.js";
import { ShownArray } from "./array/shown.js";
import { listed } from "./array/source.js";
import type { Link } from "./link.js";
import { PlayerShow } from "./present/player-show.js";
import { Presenter } from "./present/presenter.js";
import { readLanguage, solverChoice, solverIds } from "./problems.js";
import { follow } from "./reactive.js";
import { embedOfPlayer } from "./share/snippets.js";
import { type Shareable, View } from "./view.js";

const PANELS = "array sentence controls code why";

const RULE =
  "Get from the first cell to the flag. Each number is the longest jump allowed from its cell.";

export const INVITATION = html`New to these problems? <a href="#view=lesson">Take the lesson</a>`;

export class WatchView extends View {
  override readonly array: ShownArray;
  readonly #player = new Player(solvers);
  readonly #presenter = new Presenter(this, new PlayerShow(this, this.#player, PANELS));
  readonly #input: ArrayInput;
  @state() private algorithm: string;
  /** Why the solver can't take the array. */
  @state() private refusal: string | undefined;

  constructor(link: Link) {
    super(link);
    const player = this.#player;
    this.algorithm = link.choice("algorithm", solverIds(), "bfs");
    this.array = new ShownArray(link, listed(OPENING_EXAMPLE));
    this.#input = new ArrayInput(this.array, (isNewArray) =>
      isNewArray ? this.#load() : this.#markStale(),
    );
    Object.assign(player.element, {
      code: readLanguage(link),
      panels: PANELS,
      editable: true,
      nums: OPENING_EXAMPLE,
    });
    player.element.addEventListener("jump-edit", () => {
      if (player.run) this.#input.takeEdit(player.run.nums);
    });
    follow(this, player, this.array);
    const step = link.count("step", 0);
    this.#give(step, link.count("pan", undefined));
    void this.checkLinkedStep(player, step);
  }

  fields(): Fields {
    const { nextShown, element } = this.#player;
    return {
      view: "watch",
      algorithm: this.algorithm,
      ...this.array.fields,
      step: this.refusal ? 0 : nextShown,
      pan: this.refusal ? undefined : (element.pan ?? undefined),
      code: element.code ?? undefined,
    };
  }

  override shareable(): Shareable {
    const player = this.#player;
    const refusal = this.refusal ?? player.refusal?.message;
    if (refusal) return { caveat: `There is no run to embed or export. ${refusal}` };
    if (player.isPreparing)
      return { caveat: "Preparing the run. Its snippets and exports will appear here." };
    return { player, embed: embedOfPlayer(player) };
  }

  override pause(): void {
    this.#player.element.pause();
    // Share needs the run even where the picture is off the screen.
    this.#player.hurry();
  }

  override focusPicture(): void {
    this.#player.element.focus({ preventScroll: true });
  }

  override present(): void {
    this.#presenter.start();
  }

  override handleKey(event: KeyboardEvent): void {
    this.#player.handleKey(event);
  }

  #load(): void {
    this.complaints = [];
    this.#give(0);
    this.#player.hurry();
  }

  /** Hands the array and solver to the player, unless the one is too long for the other. */
  #give(step: number, pan?: number): void {
    const { nums } = this.array.source;
    this.#input.refusal = this.refusal = sizeRefusal(this.algorithm, nums.length);
    if (!this.refusal)
      Object.assign(this.#player.element, { nums, algorithm: this.algorithm, step, pan });
    this.#markStale();
  }

  #markStale(): void {
    this.#player.markStale(!!(this.array.entry.refused ?? this.refusal));
  }

  #choose(algorithm: string): void {
    this.algorithm = algorithm;
    this.#load();
  }

  /** After the start, and for a long array, the top of the picture has labels and buttons of its own. */
  #hasRoomForRule(): boolean {
    const { isPreparing, element, showsAllCells } = this.#player;
    return !isPreparing && element.step === 0 && showsAllCells;
  }

  protected override render(): TemplateResult {
    const { isStale: stale, element } = this.#player;
    return html`<h1 class="unseen">Watch a solver</h1>
      ${this.linkComplaints()}
      <div class="toolbar">
        ${solverChoice(this.algorithm, (id) => this.#choose(id))}${this.#input}
        ${this.#presenter.template()}
      </div>
      <div class="screen ${stale ? "stale" : ""}">
        ${element}${stale ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
        ${!stale && this.#hasRoomForRule() ? html`<p class="rule">${RULE}</p>` : nothing}
      </div>
      <footer>
        <p class="invitation">${INVITATION}</p>
        <p class="roomy">
          <span class="by-mouse">Drag</span><span class="by-touch">Tap</span> a cell to change it.
          <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step.
        </p>
      </footer>`;
  }
}

customElements.define("site-watch", WatchView);
