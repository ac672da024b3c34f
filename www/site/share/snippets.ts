/** What is copied into other pages. */
import type { Player } from "../../player/index.js";
import { layoutFor } from "../../stage/index.js";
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

export function elementSnippet({ run, element }: Player): string | undefined {
  const nums = run && (run.nums.length > 200 ? compactly(run.nums) : run.nums.join());
  if (!nums || nums.length > LONGEST_ATTRIBUTE) return undefined;
  const script = IS_OFFLINE_FILE ? "jump-game.js" : new URL("jump-game.js", location.href).href;
  const pan = element.pan === null ? "" : ` pan="${element.pan}"`;
  const attributes = `nums="${nums}" algorithm="${run.about.id}" step="${element.step}"${pan} code="${element.code}"`;
  return `<script src="${escaped(script)}"></script>\n<jump-game ${attributes}></jump-game>`;
}

export function iframeSnippet(fields: Fields, { run, element }: Player): string | undefined {
  if (!run) return undefined;
  const lines = run.listings[element.code ?? "python"]?.length ?? 0;
  const height = Math.ceil(
    layoutFor(700, run.extent).height + CONTROLS_HEIGHT + CODE_HEIGHT + lines * LINE_HEIGHT,
  );
  const source = escaped(linkTo({ ...fields, view: "embed" }));
  return `<iframe src="${source}" title="Jump Game: ${run.about.name}" width="100%" height="${height}" frameborder="0"></iframe>`;
}
