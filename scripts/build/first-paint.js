/** Makes the served page paint its frame from its HTML alone, and fetch the right edition at once. */
import { EDITIONS, startSiteEdition } from "./page.js";

/**
 * Runs in the page's head. It only guesses, to save a round trip: `site/editions.ts` decides.
 * @param {Record<string, string[]>} files each edition's
 * @param {Record<string, string>} editions for each right solver, and each problem's own
 */
function preload(files, editions) {
  const { hash } = location;
  const isPlayer = !/view=(?!watch|embed)|element=(?!game)|pattern=/.test(hash);
  const [, named] = /algorithm=([\w-]+)/.exec(hash) ?? /problem=(\d+)/.exec(hash) ?? [];
  const edition = named ? (editions[named] ?? "full") : "core";
  for (const href of files[isPlayer ? edition : "site"] ?? [])
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "modulepreload",
        href,
        crossOrigin: "",
      }),
    );
}

/** @type {import("vite").Plugin} */
export const firstPaint = {
  name: "first-paint",
  transformIndexHtml: {
    order: "post",
    async handler(html, { bundle = {} }) {
      const outputs = Object.values(bundle);
      /** @param {string} edition */
      const filesOf = (edition) =>
        outputs.flatMap((output) =>
          output.type === "chunk" && output.facadeModuleId?.endsWith(`/page/${edition}.ts`)
            ? [output.fileName, ...output.imports]
            : [],
        );
      const files = Object.fromEntries(EDITIONS.map((edition) => [edition, filesOf(edition)]));
      const { problems, isCore } = await startSiteEdition();
      const editionOf = (/** @type {string} */ id) => (isCore(id) ? "core" : "solvers");
      const editions = Object.fromEntries(
        problems().flatMap(({ number, reference, solvers }) => [
          [number, editionOf(reference)],
          ...solvers.map(({ id }) => [id, editionOf(id)]),
        ]),
      );
      const script = `<script>(${preload.toString()})(...${JSON.stringify([files, editions])})</script>`;
      return html.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)"[^>]*>/, (_, name) => {
        const sheet = bundle[name];
        if (sheet?.type !== "asset")
          throw new Error(`The page's style sheet, ${name}, is missing.`);
        delete bundle[name];
        return `${script}<style>${String(sheet.source).replaceAll("url(./", "url(./assets/")}</style>`;
      });
    },
  },
};
