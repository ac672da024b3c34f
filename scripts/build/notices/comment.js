/** Sets notices out briefly, for the head of a script that is handed out alone. */
import { OWN } from "./notices.js";

const COPYRIGHT = /^copyright (\(c\)|\d)/i;
/** Copies of one licence differ in whether they have a title, and in how they word it. */
const TITLE = /^(the )?MIT licen[cs]e( \(MIT\))?$/i;

/** @param {string} text */
function paragraphsOf(text) {
  return text
    .replaceAll("©", "(c)")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, " "))
    .filter((paragraph) => !TITLE.test(paragraph));
}

/**
 * Each distinct licence comes once, after the works that are under it and their copyright lines.
 * @param {import("./notices.js").Notice[]} notices
 */
export function asComment(notices) {
  /** @type {Map<string, Map<string, string[]>>} names, by terms and then by copyright */
  const licences = new Map();
  for (const { name, texts } of [{ name: OWN.name, texts: [OWN.mit] }, ...notices]) {
    for (const paragraphs of texts.map(paragraphsOf)) {
      const terms = paragraphs.filter((text) => !COPYRIGHT.test(text)).join("\n");
      const copyright = paragraphs.filter((text) => COPYRIGHT.test(text)).join(" ");
      const holders = licences.get(terms) ?? new Map();
      holders.set(copyright, [...(holders.get(copyright) ?? []), name]);
      licences.set(terms, holders);
    }
  }
  const sections = [...licences].map(([terms, holders]) => {
    const lines = [...holders].map(([copyright, names]) =>
      [names.join(", "), copyright].filter(Boolean).join(": "),
    );
    return `${lines.join("\n")}\n\n${terms}`;
  });
  const text = [`${OWN.name}: ${OWN.licence}`, ...sections].join("\n\n\n");
  return `/*! ${text.replaceAll("*/", "* /")}\n*/`;
}
