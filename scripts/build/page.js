/**
 * Writes `www/generated/page/`, through which the page reaches the wasm. It has every name
 * of the site's edition, and `useEdition` points those at whichever edition has been loaded.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { inRoot } from "../support/shell.js";

/**
 * From the smallest. Each has all the names of the one before it.
 * @type {import("./wasm.js").Edition[]}
 */
export const EDITIONS = ["core", "solvers", "full", "site"];

/** @returns {Promise<typeof import("../../www/generated/site/glue.js")>} */
export async function startSiteEdition() {
  const glue = await import(pathToFileURL(inRoot("www/generated/site/glue.js")).href);
  const [, base64 = ""] = readFileSync(inRoot("www/generated/site/binary.ts"), "utf8").split('"');
  glue.initSync({ module: gunzipSync(Buffer.from(base64, "base64")) });
  return glue;
}

/**
 * The functions that only describe, each with all its answers, by its arguments. With these the page
 * can be drawn around a player that has only the core edition.
 * @param {Awaited<ReturnType<typeof startSiteEdition>>} glue
 */
function descriptions({ problems, samples, paramRange, isCore, maxTextBytes }) {
  const all = problems();
  const ranges = all.flatMap(({ format: { id, params } }) =>
    params.map((_, index) => [[id, index], paramRange(id, index)]),
  );
  const core = all.flatMap(({ solvers }) => solvers).filter(({ id }) => isCore(id));
  return {
    problems: { "": all },
    maxTextBytes: { "": maxTextBytes() },
    samples: Object.fromEntries(all.map(({ number }) => [number, samples(number)])),
    paramRange: Object.fromEntries(ranges),
    isCore: Object.fromEntries(core.map(({ id }) => [id, true])),
  };
}

export async function buildPageEdition() {
  const glue = await startSiteEdition();
  const described = descriptions(glue);
  const own = Object.keys(glue).filter((name) => !(name in described) && name !== "default");
  const names = [...own, "binary", "unpack", "listings", "repairs"].join(", ");
  const lookups = Object.entries(described).map(
    ([name, answers]) => `export const ${name} = lookUp(${JSON.stringify(answers)});`,
  );
  const files = {
    "edition.js": [
      "const lookUp = (answers) => (...given) => answers[given.join()];",
      ...lookups,
      `export let ${names};`,
      `export const useEdition = (edition) => void ({ ${names} } = edition);`,
    ],
    "edition.d.ts": ["export function useEdition(edition: object): void;"],
    ...Object.fromEntries(
      EDITIONS.map((edition) => [
        `${edition}.ts`,
        ["glue", "binary", "listings"].map((part) => `export * from "../${edition}/${part}.js";`),
      ]),
    ),
  };
  mkdirSync(inRoot("www/generated/page"), { recursive: true });
  for (const [name, lines] of Object.entries(files))
    writeFileSync(inRoot("www/generated/page", name), `${lines.join("\n")}\n`);
}
