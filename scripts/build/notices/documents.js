/** Sets notices out in full: as `licences.md`, as a page, and inside the offline file. */
import { OWN, titleOf } from "./notices.js";

/**
 * It reads as well unrendered. A text that has been given already is referred to.
 * @param {import("./notices.js").Notice[]} notices
 */
export function asMarkdown(notices) {
  const own = {
    name: OWN.name,
    note: `${OWN.licence}, as you choose.`,
    texts: [OWN.mit, OWN.apache],
  };
  /** @type {Map<string, string>} */
  const firstTitles = new Map();
  const sections = [own, ...notices].flatMap((notice) => {
    const title = titleOf(notice);
    const texts = notice.texts.map((text) => {
      const earlier = firstTitles.get(text);
      if (earlier) return `The text that begins "${text.trim().split("\n")[0]}", under ${earlier}.`;
      firstTitles.set(text, title);
      return text.replace(/^(?=.)/gm, "    ");
    });
    return [`## ${title}`, ...(notice.note ? [notice.note] : []), ...texts];
  });
  const opening = "The licence of Jump Game, and then those of the works that it includes.";
  return `${["# Licences", opening, ...sections].join("\n\n")}\n`;
}

/**
 * Some hosts serve `.md` as a download, or with no encoding. All serve a page as a page.
 * @param {string} markdown
 */
export function asPage(markdown) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Licences · Jump Game</title>
<main><pre style="white-space: pre-wrap; overflow-wrap: anywhere">${markdown.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre></main>
</html>
`;
}

/**
 * For `www/site/licences.ts`. A script's text is the same after a page is parsed and written again.
 * @param {string} markdown
 */
export function asElement(markdown) {
  const text = markdown.replace(/<(?=\/script|!--)/gi, "< ");
  return `<script type="text/plain" id="licences">\n${text}</script>`;
}
