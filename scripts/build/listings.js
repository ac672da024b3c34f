/** Turns the source files in `www/listings` into coloured tokens for the player. */
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inRoot } from "../support/shell.js";
import { unlessCurrent } from "./stamp.js";

/** @type {Record<string, string>} */
const LANGUAGES = {
  ".py": "python",
  ".cpp": "cpp",
  ".java": "java",
  ".js": "javascript",
  ".rs": "rust",
};

/** A trailing comment such as `# @stretch` gives a line the tags that frames refer to. */
const TAGS = /\s*(?:#|\/\/)((?: @\w+)+)$/;

/**
 * Every listing in a folder, as a learner copies it, with the tags of each line.
 * @param {string} folder
 */
export function readListings(folder) {
  return readdirSync(inRoot(folder)).flatMap((file) => {
    const { name: solver, ext } = path.parse(file);
    const language = LANGUAGES[ext];
    if (!language) return [];
    const lines = readFileSync(inRoot(folder, file), "utf8").trimEnd().split(/\r?\n/);
    const code = lines.map((line) => line.replace(TAGS, "")).join("\n");
    const tags = lines.map((line) => TAGS.exec(line)?.[1]?.split(" @").slice(1) ?? []);
    return [{ solver, language, code, tags }];
  });
}

/** Shiki colours by theme, so this theme's "colours" are the marks that `listing.ts` reads. */
const MARKS = { "#000001": "«", "#000002": "‹", "#000003": "„" };
const THEME = {
  name: "marks",
  settings: [
    { settings: { foreground: "#000000" } },
    { scope: ["keyword", "storage"], settings: { foreground: "#000001" } },
    {
      scope: ["keyword.operator", "storage.modifier.reference"],
      settings: { foreground: "#000000" },
    },
    { scope: ["keyword.operator.logical.python"], settings: { foreground: "#000001" } },
    { scope: ["constant.numeric", "constant.language"], settings: { foreground: "#000002" } },
    { scope: ["comment"], settings: { foreground: "#000003" } },
  ],
};

/** @param {import("shiki").ThemedToken} token */
function marked({ content, color }) {
  const mark = /** @type {Record<string, string>} */ (MARKS)[color ?? ""];
  return mark ? content.replace(/\S(.*\S)?/, (word) => `${mark}${word}»`) : content;
}

/** Each wrong listing as it is once repaired, in plain text. */
function repairs() {
  /** @type {Record<string, Record<string, string>>} */
  const byMistake = {};
  for (const { solver, language, code } of readListings("www/listings/repairs"))
    (byMistake[solver] ??= {})[language] = `${code}\n`;
  return byMistake;
}

/** @param {import("./wasm.js").Edition} edition */
export async function buildListings(edition) {
  const file = `www/generated/${edition}/listings.ts`;
  const step = {
    name: `listings-${edition}`,
    inputs: ["www/listings", "scripts/build/listings.js"],
    outputs: [file],
  };
  await unlessCurrent(step, async () => {
    const { createHighlighter } = await import("shiki");
    const shiki = await createHighlighter({ themes: [THEME], langs: Object.values(LANGUAGES) });
    const folders = ["www/listings", ...(edition === "site" ? ["www/listings/mistakes"] : [])];
    /** @type {Record<string, Record<string, string>>} */
    const listings = {};
    for (const { solver, language, code, tags } of folders.flatMap(readListings)) {
      const lang = /** @type {import("shiki").BundledLanguage} */ (language);
      const lines = shiki
        .codeToTokensBase(code, { lang, theme: THEME })
        .map((tokens, line) => [tokens.map(marked).join(""), ...(tags[line] ?? [])].join("@"));
      (listings[solver] ??= {})[language] = lines.join("\n");
    }
    shiki.dispose();
    mkdirSync(path.dirname(inRoot(file)), { recursive: true });
    const type = "Record<string, Record<string, string>>";
    const tables = { listings, ...(edition === "site" && { repairs: repairs() }) };
    const source = Object.entries(tables).map(
      ([name, table]) => `export const ${name}: ${type} = ${JSON.stringify(table)};\n`,
    );
    writeFileSync(inRoot(file), source.join(""));
  });
}
