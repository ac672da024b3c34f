/** A view that is one player, on the array that the user shares among views. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { NamedInput, Player } from "../player/index.js";
import { html } from "../widgets/index.js";
import { ArrayController } from "./array/controller.js";
import { exampleOf } from "./array/source.js";
import { type Description, NO_RUN } from "./description.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";
import { type Place, fieldsOfPlace, goToPlace, placeOf } from "./place.js";
import { PlayerPresentation } from "./present/player-presentation.js";
import { Presenter } from "./present/presenter.js";
import type { SharingView } from "./problem-links.js";
import { follow } from "./reactive.js";
import { View } from "./view.js";

export abstract class PlayerView<Shown extends Player = Player> extends View {
  readonly problem: Problem;
  override readonly presenter: Presenter;
  protected override readonly arrays: ArrayController;
  protected readonly player: Shown;
  /** Why the player can't take the array. */
  @state() private refusal: string | undefined;
  readonly #name: SharingView;

  constructor(
    link: Link,
    name: SharingView,
    problem: Problem,
    player: Shown,
    panels: string,
    example = exampleOf,
  ) {
    super(link);
    [this.#name, this.problem, this.player] = [name, problem, player];
    this.presenter = new Presenter(this, new PlayerPresentation(this, () => player, panels));
    this.arrays = new ArrayController(this, link, problem, {
      view: name,
      example,
      changed: (isNewArray) => (isNewArray ? this.load() : this.#markStale()),
    });
    player.element.panels = panels;
    player.hideParams();
    follow(this, player);
  }

  /** What is chosen besides the array, as a link names it. */
  protected abstract get choice(): Fields;

  protected abstract refusalOf(input: NamedInput): string | undefined;

  /** `standsIn` says that the input is an example, in place of one that was refused. */
  protected abstract hand(input: NamedInput, standsIn: boolean): void;

  describe(): Description {
    const { refusal, player } = this;
    const place = {
      ...placeOf(player),
      ...(refusal && { step: 0, pan: undefined, path: undefined }),
    };
    const described = this.arrays.shown.describe(
      { view: this.#name, problem: this.problem.number, ...this.choice },
      fieldsOfPlace(place),
    );
    if (!refusal) return { ...described, figure: player };
    return { ...described, caveats: [...described.caveats, `${NO_RUN} ${refusal}`] };
  }

  override pause(): void {
    this.player.element.pause();
    // Share needs the run even where the picture is off the screen.
    this.player.loadNow();
  }

  override focusPicture(): void {
    this.player.element.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    this.player.handleKey(event);
  }

  /** Shows the link's place. */
  protected begin(place: Place): void {
    this.#give(place);
    void this.checkLinkedStep(this.player, place.step);
  }

  /** Starts again, after another array or another choice. */
  protected load(): void {
    this.warnings = [];
    this.#give(undefined);
    this.player.loadNow();
  }

  /** The player, and what lies over it. */
  protected screen(overlay?: unknown): TemplateResult {
    const { isStale, element } = this.player;
    return html`<div class="screen ${isStale ? "stale" : ""}">
      ${element}${isStale ? html`<p class="badge">Stale: the last good picture</p>` : (overlay ?? nothing)}
    </div>`;
  }

  /** Hands the input to the player, unless it is too much for that. */
  #give(place: Place | undefined): void {
    const { arrays, player } = this;
    arrays.input.refusal = this.refusal = this.refusalOf(arrays.shown.source);
    if (!this.refusal) this.hand(arrays.shown.source, false);
    else if (!player.run) this.hand(exampleOf(this.problem), true);
    if (place && !this.refusal) goToPlace(player, place);
    else goToPlace(player, { code: place?.code, path: player.path });
    this.#markStale();
  }

  #markStale(): void {
    this.player.markStale(!!(this.arrays.shown.entry.refused ?? this.refusal));
  }
}
