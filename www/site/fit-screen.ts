/** Keeps a player's picture, sentence and current line on one screen. */
import type { LitElement } from "lit";
import type { Player } from "../player/index.js";
import { layoutFor, measureWidth } from "../stage/index.js";
import { isPresenting } from "./present/session.js";

/** Above the player, and under its picture: the sentence, the controls and a few lines of code. */
const [ABOVE, UNDER] = [124, 232];
const [NARROWEST_FOR_TWO_COLUMNS, SIDE_SHARE, WIDEST_SIDE] = [940, 0.4, 520];

/** Where the listing would fall below the screen, and there is width to spare, it goes beside the picture. */
export function fitScreen(host: LitElement, player: Player): void {
  let fitted: { run: unknown; isOn: boolean } | undefined;
  const fit = (): void => {
    const [{ run, element }, isOn] = [player, isPresenting()];
    if (!run) return;
    fitted = { run, isOn };
    const width = measureWidth(element);
    const isTooTall = ABOVE + layoutFor(width, run.extent).height + UNDER > innerHeight;
    const isBeside = isTooTall && width >= NARROWEST_FOR_TWO_COLUMNS && !isOn;
    player.setSideWidth(isBeside ? Math.round(Math.min(width * SIDE_SHARE, WIDEST_SIDE)) : 0);
  };
  host.addController({
    hostConnected: () => addEventListener("resize", fit),
    hostUpdated: () => (fitted?.run !== player.run || fitted?.isOn !== isPresenting()) && fit(),
    hostDisconnected: () => removeEventListener("resize", fit),
  });
}
