/** Reads the licence of everything that a file ships. */
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { inRoot } from "../../support/shell.js";
import { cratesOf } from "./crates.js";
import { DECLARED, RUST_LIBRARY } from "./declared.js";
import { packagesOf } from "./packages.js";

/** @typedef {{name: string, version?: string, note?: string | undefined, texts: string[]}} Notice */

const LICENCE_FILE = /^(licen[cs]e|copying|unlicense)/i;

/** @param {string} file */
const read = (file) =>
  readFileSync(path.resolve(inRoot(), file), "utf8")
    .replace(/[^\S\n]+$/gm, "")
    .replace(/^\n+|\n+$/g, "");

/**
 * Where a package offers MIT or Apache, we take MIT, which is a tenth as long.
 * @param {string} folder
 */
function licenceFilesIn(folder) {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name)
    .sort();
  const licences = names.filter((name) => LICENCE_FILE.test(name));
  const hasMit = licences.some((name) => /mit/i.test(name));
  const paths = (/** @type {string[]} */ names) => names.map((name) => path.join(folder, name));
  return {
    licences: paths(licences.filter((name) => !(hasMit && /apache/i.test(name)))),
    attributions: paths(names.filter((name) => /^notice/i.test(name))),
  };
}

/** @type {(works?: import("./declared.js").Works) => Notice[]} */
const noticesOfWorks = (works = {}) =>
  Object.entries(works).map(([name, files]) => ({ name, texts: files.map(read) }));

/**
 * @param {import("./packages.js").Package} shipped
 * @returns {Notice[]}
 */
function noticesOfPackage({ name, version, folder }) {
  const { licence = [], note, holds } = DECLARED[name] ?? {};
  const { licences, attributions } = licenceFilesIn(folder);
  const texts = [...licences, ...licence].map(read).filter(Boolean);
  if (texts.length === 0) {
    throw new Error(
      `${name} ${version} is shipped, but has no licence text. Put upstream's in licences/, ` +
        "and name it in scripts/build/notices/declared.js.",
    );
  }
  const own = { name, version, note, texts: [...texts, ...attributions.map(read)] };
  return [own, ...noticesOfWorks(holds)];
}

/**
 * The notices that are owed to others, in order of name.
 * @param {Iterable<string>} files all that was bundled or copied
 * @param {import("../wasm.js").Edition} edition the largest that is shipped
 */
export function noticesOf(files, edition) {
  const notices = [
    ...[...packagesOf(files), ...cratesOf(edition)].flatMap(noticesOfPackage),
    ...noticesOfWorks(RUST_LIBRARY),
  ];
  const byTitle = new Map(notices.map((notice) => [titleOf(notice), notice]));
  return [...byTitle].sort(([a], [b]) => a.localeCompare(b, "en")).map(([, notice]) => notice);
}

/** @param {Notice} notice */
export function titleOf({ name, version }) {
  return version ? `${name} ${version}` : name;
}

export const OWN = {
  name: "Jump Game",
  licence: "MIT OR Apache-2.0",
  mit: read("LICENSE-MIT"),
  apache: read("LICENSE-APACHE"),
};
