/** Writes `dist/`: the served site, the offline file, and a copy of each script. */
import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { defaultClientConditions, mergeConfig } from "vite";
import { inRoot } from "../support/shell.js";
import { bundle } from "./bundle.js";
import { COPIED_FROM } from "./copied.js";
import { firstPaint } from "./first-paint.js";
import { asElement, asMarkdown, asPage } from "./notices/documents.js";
import { noticesOf } from "./notices/notices.js";
import { recording } from "./notices/packages.js";
import { SCRIPTS } from "./package.js";
import { PYODIDE, packPyodide } from "./pyodide.js";

/**
 * Gives `import source from "./module.js?script"`: the sandbox can be handed only text.
 * @param {Set<string>} files
 */
const moduleAsScript = (files) => ({
  name: "module-as-script",
  enforce: /** @type {const} */ ("pre"),
  /** @param {string} id */
  async load(id) {
    if (!id.endsWith("?script")) return undefined;
    const lib = { entry: id.replace("?script", ""), formats: ["iife"], name: "_" };
    const [{ output }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
      await bundle({
        plugins: [recording(files)],
        build: { write: false, lib: /** @type {import("vite").LibraryOptions} */ (lib) },
      })
    );
    return `export default ${JSON.stringify(output[0].code)};`;
  },
});

const CLANG = inRoot("target/clang");

/** @param {string} folder */
const sizesIn = (folder) =>
  JSON.stringify(
    Object.fromEntries(
      readdirSync(folder).map((name) => [name, statSync(path.join(folder, name)).size]),
    ),
  );

/**
 * @param {boolean} offline
 * @param {Set<string>} files gains the path of each file that is bundled
 */
export function siteConfig(offline, files = new Set()) {
  return {
    resolve: { conditions: ["site", ...defaultClientConditions] },
    plugins: [moduleAsScript(files), recording(files)],
    define: {
      IS_OFFLINE_FILE: JSON.stringify(offline),
      PYODIDE_FILES: sizesIn(PYODIDE),
      CLANG_FILES: sizesIn(CLANG),
    },
    build: {
      chunkSizeWarningLimit: offline ? 5000 : 2000,
      modulePreload: false,
      // Tree-sitter has an `eval` for grammars with embedded JavaScript, which ours are not.
      rolldownOptions: { checks: { eval: false } },
    },
  };
}

/** @type {(offline: boolean, files: Set<string>) => import("vite").InlineConfig} */
const pageConfig = (offline, files) =>
  mergeConfig(siteConfig(offline, files), { resolve: { conditions: ["page"] } });

async function bundleOfflineFile() {
  const folder = inRoot("target/offline");
  const files = new Set();
  await bundle(
    mergeConfig(pageConfig(true, files), {
      build: {
        outDir: folder,
        assetsInlineLimit: Infinity,
        cssCodeSplit: false,
        rolldownOptions: {
          output: {
            codeSplitting: false,
            entryFileNames: "site.js",
            assetFileNames: "site[extname]",
          },
        },
      },
    }),
  );
  /** @param {string} name */
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  // These would end, or confuse, the element that holds the script.
  const script = read("site.js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const notices = asElement(asMarkdown(noticesOf(files, "site")));
  const page = read("index.html")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${read("site.css")}</style>`)
    .replace(
      /<script type="module"[^>]*><\/script>/,
      () => `${notices}<script type="module">${script}</script>`,
    );
  writeFileSync(inRoot("dist/jump-game.html"), page);
}

export async function bundleSite() {
  await packPyodide();
  rmSync(inRoot("dist"), { recursive: true, force: true });
  const files = new Set(Object.values(COPIED_FROM));
  await bundle(
    mergeConfig(pageConfig(false, files), {
      plugins: [firstPaint],
      build: { outDir: inRoot("dist"), cssCodeSplit: false, modulePreload: { polyfill: false } },
    }),
  );
  const notices = asMarkdown(noticesOf(files, "site"));
  writeFileSync(inRoot("dist/licences.md"), notices);
  writeFileSync(inRoot("dist/licences.html"), asPage(notices));
  await bundleOfflineFile();
  for (const name of SCRIPTS) copyFileSync(inRoot("lib", name), inRoot("dist", name));
  cpSync(CLANG, inRoot("dist/clang"), { recursive: true });
  cpSync(PYODIDE, inRoot("dist/pyodide"), { recursive: true });
}
