/** `jump-game.html`, the whole site in one file, set to open on a given state. */

const OPENING = "jump-game-opening";

/** The offline file can't fetch itself, so it keeps its own text before the page is drawn. */
const ownText = IS_OFFLINE_FILE
  ? `<!doctype html>\n${document.documentElement.outerHTML}`
  : undefined;

/** Where a saved copy opens when its address names nothing else. */
export function openingHash(): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${OPENING}]`)?.content ?? "";
}

export async function fetchBeside(name: string): Promise<string> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is not beside this page (${response.status}).`);
  return response.text();
}

export async function offlineFile(hash: string): Promise<Blob> {
  const page = new DOMParser().parseFromString(
    ownText ?? (await fetchBeside("jump-game.html")),
    "text/html",
  );
  page.querySelector(`meta[name=${OPENING}]`)?.remove();
  page.head.append(Object.assign(page.createElement("meta"), { name: OPENING, content: hash }));
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}`], { type: "text/html" });
}
