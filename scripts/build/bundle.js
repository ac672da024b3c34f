/** The four bundles: the embed script, the npm package, the served site and the offline file. */
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build, defaultClientConditions, mergeConfig } from "vite";
import { inRoot, runPackage } from "../support/shell.js";

const NOTICE =
  "/*! jump-game: MIT OR Apache-2.0. Includes lit-html: (c) Google LLC, BSD-3-Clause. */";

/** Indentation inside Lit templates is not significant here, and minifiers leave it in. */
const trimTemplates = {
  name: "trim-templates",
  enforce: /** @type {const} */ ("pre"),
  /** @type {(code: string, id: string) => string | undefined} */
  transform: (code, id) =>
    /www\/player\/view\/.*\.ts$/.test(id) ? code.replace(/\n +/g, "\n") : undefined,
};

/** @param {import("vite").InlineConfig} config */
function bundle(config) {
  const shared = {
    configFile: false,
    logLevel: "warn",
    root: inRoot("www"),
    base: "./",
    plugins: [trimTemplates],
    // Browsers that have `light-dark()`. For older ones it is rewritten in a way that shadow roots break.
    build: { target: ["chrome123", "firefox120", "safari17.5"], emptyOutDir: false },
  };
  return build(mergeConfig(shared, config));
}

export async function bundlePackage() {
  rmSync(inRoot("lib"), { recursive: true, force: true });
  await bundle({
    // Lit's build for Node also runs in browsers, and can be imported where there is no DOM.
    resolve: { conditions: ["node", "production"] },
    build: {
      outDir: inRoot("lib"),
      lib: { entry: { index: "api/index.ts", element: "player/index.ts" }, formats: ["es"] },
      rolldownOptions: { output: { chunkFileNames: "engine.js", postBanner: NOTICE } },
    },
  });
  await bundle({
    build: {
      outDir: inRoot("lib"),
      lib: {
        entry: "player/index.ts",
        formats: ["iife"],
        name: "_",
        fileName: () => "jump-game.js",
      },
      rolldownOptions: { output: { postBanner: NOTICE } },
    },
  });

  // A classic script is decoded in its host page's encoding, which may not be UTF-8.
  const embed = inRoot("lib/jump-game.js");
  const escape = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(embed, readFileSync(embed, "utf8").replace(/[\u0080-\uffff]/g, escape));

  runPackage("typescript", "tsc", ["--project", "www/tsconfig.package.json"]);
  for (const name of ["api/index", "api/types", "player/index", "player/types"]) {
    mkdirSync(path.dirname(inRoot("lib", name)), { recursive: true });
    copyFileSync(inRoot("target/types", `${name}.d.ts`), inRoot("lib", `${name}.d.ts`));
  }
}

export function embedSize() {
  const bytes = gzipSync(readFileSync(inRoot("lib/jump-game.js"))).length;
  return `jump-game.js is ${(bytes / 1000).toFixed(1)} kB gzipped`;
}

/** Gives `import source from "./module.js?script"`: the sandbox can be handed only text. */
const moduleAsScript = {
  name: "module-as-script",
  enforce: /** @type {const} */ ("pre"),
  /** @param {string} id */
  async load(id) {
    if (!id.endsWith("?script")) return undefined;
    const lib = { entry: id.replace("?script", ""), formats: ["iife"], name: "_" };
    const [{ output }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
      await bundle({
        build: { write: false, lib: /** @type {import("vite").LibraryOptions} */ (lib) },
      })
    );
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

const PYODIDE = inRoot("node_modules/pyodide");
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {boolean} offline */
function siteConfig(offline) {
  return {
    resolve: { conditions: ["site", ...defaultClientConditions] },
    plugins: [moduleAsScript],
    define: {
      IS_OFFLINE_FILE: JSON.stringify(offline),
      PYODIDE_FILES: JSON.stringify(
        Object.fromEntries(
          PYODIDE_FILES.map((name) => [name, statSync(path.join(PYODIDE, name)).size]),
        ),
      ),
    },
    build: { chunkSizeWarningLimit: 2000, modulePreload: false },
  };
}

async function bundleOfflineFile() {
  const folder = inRoot("target/offline");
  await bundle(
    mergeConfig(siteConfig(true), {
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
  const page = read("index.html")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${read("site.css")}</style>`)
    .replace(
      /<script type="module"[^>]*><\/script>/,
      () => `<script type="module">${script}</script>`,
    );
  writeFileSync(inRoot("dist/jump-game.html"), page);
}

/** Vite lists the code that it bundles, but not the fonts, the sandbox's script or Pyodide. */
function licencesOfCopiedFiles() {
  const licences = [
    "@fontsource-variable/inter",
    "@fontsource-variable/jetbrains-mono",
    "lodash",
    ...["deque", "heap", "priority-queue", "queue"].map((name) => `@datastructures-js/${name}`),
  ].map(
    (name) => `\n## ${name}\n\n${readFileSync(inRoot("node_modules", name, "LICENSE"), "utf8")}`,
  );
  return `${licences.join("")}\n## pyodide (MPL-2.0)\n\nUnmodified. Source: https://github.com/pyodide/pyodide\n`;
}

export async function bundleSite() {
  rmSync(inRoot("dist"), { recursive: true, force: true });
  await bundle(
    mergeConfig(siteConfig(false), {
      build: { outDir: inRoot("dist"), license: { fileName: "licences.md" } },
    }),
  );
  await bundleOfflineFile();
  copyFileSync(inRoot("lib/jump-game.js"), inRoot("dist/jump-game.js"));
  appendFileSync(inRoot("dist/licences.md"), licencesOfCopiedFiles());
  mkdirSync(inRoot("dist/pyodide"));
  for (const name of PYODIDE_FILES)
    copyFileSync(path.join(PYODIDE, name), inRoot("dist/pyodide", name));
}
