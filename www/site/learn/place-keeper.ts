import type { Player } from "../../player/index.js";
import { hashOf } from "../fields.js";
import { type Place, asStored, fieldsOfPlace, goToPlace, placeOf } from "../place.js";

const keyOf = (place: Place): string => hashOf(fieldsOfPlace(asStored(place)));

/** Keeps a player and its stored place the same, whichever of them moves. */
export class PlaceKeeper {
  /** The place that both last had. Until there is one, the player's moves are not stored. */
  #agreed: string | undefined;
  readonly #player: Player;

  /** `kept` picks what is stored of a place. */
  constructor(player: Player, store: (place: Place) => void, kept = asStored) {
    this.#player = player;
    player.watch(() => {
      if (!this.#agreed || !player.run || player.isPreparing) return;
      const place = kept(placeOf(player));
      if (keyOf(place) === this.#agreed) return;
      this.#agreed = keyOf(place);
      store(place);
    });
  }

  /** Call before the player is given another run. */
  letGo(): void {
    this.#agreed = undefined;
  }

  show(place: Place): void {
    if (keyOf(place) === this.#agreed) return;
    this.letGo();
    goToPlace(this.#player, place);
    this.#agreed = keyOf(place);
  }
}
