/** Finds the npm packages that go into a bundle. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inRoot } from "../../support/shell.js";

/** @typedef {{name: string, version: string, folder: string}} Package an npm package or a crate */

const PACKAGE_FOLDER = /^[^\0?]*\/node_modules\/(@[^/]+\/)?[^/?]+/;

/**
 * The packages that hold these files. The project's own files have none.
 * @param {Iterable<string>} files
 * @returns {Package[]}
 */
export function packagesOf(files) {
  const folders = [...files].flatMap((file) => {
    // From the root, since the project may itself lie in a `node_modules`.
    const relative = path.relative(inRoot(), file).replaceAll("\\", "/");
    const [folder] = PACKAGE_FOLDER.exec(`./${relative}`) ?? [];
    return folder ? [path.resolve(inRoot(), folder)] : [];
  });
  return [...new Set(folders)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
    return { name, version, folder };
  });
}

/**
 * What a style sheet imports or names in a `url()` is no module, and leaves no trace once inlined.
 * @param {Set<string>} files
 * @returns {import("postcss").Plugin}
 */
function recordingStyles(files) {
  return {
    postcssPlugin: "record-files",
    Once(root) {
      root.walkDecls(({ value, source }) => {
        const sheet = source?.input.file;
        if (!sheet) return;
        files.add(sheet);
        for (const [, url = ""] of value.matchAll(/url\(["']?([^"')?#]+)/g)) {
          const places = [path.resolve(path.dirname(sheet), url), inRoot("node_modules", url)];
          const file = places.find((place) => existsSync(place));
          if (file) files.add(file);
        }
      });
    },
  };
}

/**
 * Adds the path of every file that goes into a bundle, or into one of its workers, to `files`.
 * @param {Set<string>} files
 * @returns {import("vite").Plugin}
 */
export function recording(files) {
  return {
    name: "record-files",
    config: () => ({
      css: { postcss: { plugins: [recordingStyles(files)] } },
      worker: { plugins: () => [recording(files)] },
    }),
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) if (path.isAbsolute(id)) files.add(id);
    },
  };
}
