/** Runs one of `in-page.js`'s measurements in a fresh page. */
import { watchWasmMemory } from "../support/wasm-memory.js";

/** @typedef {typeof import("./in-page.js")} Measurements */

/** An isolated page gets a clock that is precise to 5 µs. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url where the project's root is served
 * @param {string} lib the build to measure, from there
 */
export function measurer(browser, url, lib) {
  const imports = {
    "jump-game": `/${lib}/index.js`,
    "jump-game/element": `/${lib}/element.js`,
    "jump-game/full": `/${lib}/full.js`,
  };
  const body = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body>`;

  /**
   * @template {keyof Measurements} Name
   * @param {Name} name
   * @param {Parameters<Measurements[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Measurements[Name]>>>}
   */
  return async (name, ...args) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(watchWasmMemory);
    await page.route(url, (route) =>
      route.fulfill({ contentType: "text/html", headers: ISOLATED, body }),
    );
    await page.goto(url);
    const call = `import("/scripts/bench/in-page.js").then((all) => all.${name}(...${JSON.stringify(args)}))`;
    const result = await page.evaluate(call);
    await page.close();
    return result;
  };
}
