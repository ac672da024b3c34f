import { mergeConfig } from "vite";
import { bundle } from "../../scripts/build/bundle.js";
import { siteConfig } from "../../scripts/build/site.js";
import { launchChromium } from "../../scripts/support/browsers.js";
import { serve } from "../../scripts/support/serve.js";
import { inRoot } from "../../scripts/support/shell.js";

/** A page of the built site in Chromium, where `runner` has the exports of `runner-entry.js`. */
export async function openRunner() {
  const lib = { entry: inRoot("tests/support/runner-entry.js"), formats: ["iife"], name: "runner" };
  const [{ output }] = await bundle(
    mergeConfig(siteConfig(false), {
      define: { "import.meta.url": "location.href" },
      build: { write: false, lib },
    }),
  );
  const [server, browser] = await Promise.all([serve(inRoot("dist")), launchChromium()]);
  const page = await browser.newPage();
  await page.goto(`${server.url}#view=worksheet`);
  await page.addScriptTag({ content: output[0].code });
  return {
    page,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
