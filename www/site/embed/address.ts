import type { ReactiveControllerHost } from "lit";
import { problemOf } from "../../catalogue/index.js";
import type { Race } from "../../exercises/index.js";
import type { NamedInput, Player } from "../../player/index.js";
import { type Source, brief, edited, withArray, withParams } from "../array/source.js";
import { type Fields, LONGEST_FIELD, hashOf } from "../fields.js";
import { fieldsOfPlace, placeOf } from "../place.js";
import { State } from "../reactive.js";

/** The link's fields, and then the reader's changes. An embed stores nothing but its address. */
export class EmbedAddress {
  readonly #fields: State<Fields>;
  #source: Source | undefined;
  #lastPlace = "#";

  /** `source` is the link's array, unless the element reads that for itself. */
  constructor(host: ReactiveControllerHost, fields: Fields, source: Source | undefined) {
    [this.#fields, this.#source] = [new State(host, fields), source];
  }

  get fields(): Fields {
    return this.#fields.value;
  }

  change(change: Fields): void {
    this.#fields.value = { ...this.fields, ...change };
  }

  async followRace(race: Race): Promise<void> {
    await race.ready;
    race.watch(() => this.#changeIfMoved({ work: race.work || undefined }));
  }

  /** While it plays, the address stays at the step where it began. */
  async followPlayer(player: Player, typed: string | undefined): Promise<void> {
    const { element } = player;
    await element.ready;
    if (typed !== undefined) player.type(typed);
    const place = (): Fields => fieldsOfPlace(placeOf(player));
    this.#lastPlace = hashOf(place());
    player.watch(
      () => element.paused && player.run && !player.isPreparing && this.#changeIfMoved(place()),
    );
    player.onEdit((input) => this.#edited(player, input));
    element.addEventListener("jump-error", () => {
      const text = player.refusal?.text;
      this.change({ typed: text && text.length > LONGEST_FIELD ? undefined : text });
    });
  }

  #changeIfMoved(place: Fields): void {
    if (hashOf(place) === this.#lastPlace) return;
    this.#lastPlace = hashOf(place);
    this.change(place);
  }

  #edited({ element }: Player, { nums, params }: NamedInput): void {
    const problem = problemOf(element.algorithm);
    this.#source = this.#source
      ? withParams(edited(problem, this.#source, nums, brief), params)
      : brief(problem, { nums, params });
    this.#fields.value = withArray(
      { ...this.fields, params: undefined, typed: undefined },
      this.#source.fields,
    );
    this.#lastPlace = "#";
  }
}
