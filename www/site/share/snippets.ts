/** What is copied into other pages. */
import type { Playback } from "../../player/playback.js";
import { layoutFor } from "../../player/stage/layout.js";
import { linesOf } from "../../player/view/listing.js";
import { type Fields, hashOf } from "../address.js";
import { compactly } from "../array/compact.js";

const LONGEST_ATTRIBUTE = 60_000;
/** Beyond the picture, in a column of a blog's width: the sentence and the controls, then the code. */
const [CONTROLS_HEIGHT, CODE_HEIGHT, LINE_HEIGHT] = [210, 70, 23];

export function linkTo(fields: Fields): string {
  return new URL(hashOf(fields), location.href).href;
}

/** Whether only this computer, or this network, can open the page's address. */
export function isLocal(): boolean {
  const privateHost =
    /^(|(.*\.)?localhost|.*\.local|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
  return location.protocol === "file:" || privateHost.test(location.hostname);
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

export function elementSnippet({ reel, step, viewport, settings }: Playback): string | undefined {
  const nums = reel && (reel.size > 200 ? compactly(reel.nums) : reel.nums.join());
  if (!nums || nums.length > LONGEST_ATTRIBUTE) return undefined;
  const script = IS_OFFLINE_FILE ? "jump-game.js" : new URL("jump-game.js", location.href).href;
  const pan = viewport.pan === undefined ? "" : ` pan="${viewport.pan}"`;
  const attributes = `nums="${nums}" algorithm="${reel.solver.id}" step="${step}"${pan} code="${settings.code}"`;
  return `<script src="${escaped(script)}"></script>\n<jump-game ${attributes}></jump-game>`;
}

export function iframeSnippet(fields: Fields, { reel, settings }: Playback): string | undefined {
  if (!reel) return undefined;
  const lines = linesOf(reel.solver.id, settings.code ?? "python").length;
  const height = Math.ceil(
    layoutFor(700, reel).height + CONTROLS_HEIGHT + CODE_HEIGHT + lines * LINE_HEIGHT,
  );
  const source = escaped(linkTo({ ...fields, view: "embed" }));
  return `<iframe src="${source}" title="Jump Game: ${reel.solver.name}" width="100%" height="${height}" frameborder="0"></iframe>`;
}
