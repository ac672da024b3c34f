/** Makes the served page paint its frame from its HTML alone, and fetch the right edition at once. */
import { EDITIONS, startSiteEdition } from "./page.js";

/**
 * Runs in the page's head. It only guesses, to save a round trip: `site/editions.ts` decides.
 * @param {Record<string, string[]>} files each edition's
 * @param {string[]} core the core edition's solvers, and the problems that open on one of those
 */
function preload(files, core) {
  const { hash } = location;
  const isPlayer = !/view=(?!watch|embed)|element=(?!game)|pattern=/.test(hash);
  const [, named] = /algorithm=([\w-]+)/.exec(hash) ?? /problem=(\d+)/.exec(hash) ?? [];
  const isCore = !named || core.includes(named);
  for (const href of files[isPlayer ? (isCore ? "core" : "full") : "site"] ?? [])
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
      const core = problems().flatMap(({ number, reference, solvers }) => [
        ...(isCore(reference) ? [`${number}`] : []),
        ...solvers.map(({ id }) => id).filter(isCore),
      ]);
      const script = `<script>(${preload.toString()})(...${JSON.stringify([files, core])})</script>`;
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
