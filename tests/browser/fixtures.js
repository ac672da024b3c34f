import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/support/serve.js";
import { inRoot, root } from "../../scripts/support/shell.js";

export { expect };

export const SOLVERS = ["greedy", "goal", "dp", "queue", "bfs", "sweep"];
export const PHONE = { width: 360, height: 640 };

export const test = base.extend({
  /** The whole checkout is served, so the site is tested under a sub-path. */
  origin: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve(root);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test also fails on an uncaught error, or a request that leaves the origin. */
  page: async ({ page, origin }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(origin))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Loads the site afresh on a link, and waits for its players. */
  open: ({ page, origin }, use) =>
    use(async (hash = "") => {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(`${origin}dist/index.html#${hash}`);
      await page.locator("main > *").last().waitFor();
      await playersReady(page);
    }),

  /** As `open`, but quicker for a table of links: the site is loaded only for the first. */
  follow: ({ page, open }, use) =>
    use(async (hash) => {
      if (page.url() === "about:blank") return open(hash);
      const view = await page.locator("main > *").last().elementHandle();
      await page.evaluate((hash) => (location.hash = hash), hash);
      await page.waitForFunction((view) => !view.isConnected, view);
      await playersReady(page);
    }),

  /** Loads a page of someone else's, with this body. It declares no encoding, so it is not UTF-8. */
  host: ({ page, origin }, use) =>
    use(async (body, headers = {}) => {
      const html = `<!doctype html><html lang="en"><title>Host</title><body>${body}`;
      await page.route(`${origin}host`, (route) =>
        route.fulfill({ contentType: "text/html", headers, body: html }),
      );
      await page.goto(`${origin}host`);
    }),

  player: ({ page }, use) => use(page.locator("jump-game").first()),
  problem: ({ page }, use) => use(page.getByRole("combobox", { name: "Problem" })),
  field: ({ page }, use) => use(page.getByRole("textbox", { name: /^Array/ })),
  editor: ({ page }, use) => use(page.getByRole("textbox", { name: "Your solution" })),
  button: ({ page }, use) => use((name) => page.getByRole("button", { name, exact: true })),
});

export function playersReady(page) {
  return page.evaluate(() =>
    Promise.all(
      Array.from(
        document.querySelectorAll("jump-game, jump-play, jump-predict, jump-race, jump-proof"),
        (player) => player.ready,
      ),
    ),
  );
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 80_000 }),
    trigger.click(),
  ]);
  return { download, bytes: readFileSync(await download.path()) };
}

/** Opens Share, and gives its link's fields and all that it says. */
export async function shared(page, { withAnswers = false } = {}) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const dialog = page.getByRole("dialog");
  const answers = dialog.getByLabel("With my answers");
  await dialog.waitFor();
  if (withAnswers && (await answers.count()) > 0) await answers.check();
  const [link] = await dialog
    .getByLabel("Link", { exact: true })
    .evaluateAll((fields) => fields.map(({ value }) => value));
  const said = (await dialog.locator(".note").allInnerTexts()).join(" ");
  await dialog.getByRole("button", { name: "Close" }).click();
  return { link, hash: link?.split("#")[1], said };
}

export function dropFile(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
}

export async function dragCell(page, index, pixelsUp) {
  const cell = page.getByRole("spinbutton", { name: `Cell ${index}`, exact: true });
  const { x, y } = await cell.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 20 - pixelsUp, { steps: 4 });
  await page.mouse.up();
}

/** Another tab keeps the store busy, until the function that this gives is called. */
export async function holdStorage(page) {
  const other = await page.context().newPage();
  await other.goto(new URL("licences.md", page.url()).href);
  await other.evaluate(async () => {
    const opening = indexedDB.open("jump-game");
    opening.onupgradeneeded = () => opening.result.createObjectStore("arrays");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const arrays = opening.result.transaction("arrays", "readwrite").objectStore("arrays");
    await new Promise((held) => {
      const ask = () => (arrays.count().onsuccess = () => held(void ask()));
      ask();
    });
  });
  await page.bringToFront();
  return () => other.close();
}

/** Follows a link of the navigation, and waits for its view. */
export async function visit(page, name) {
  const link = page.getByRole("navigation").getByRole("link", { name });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

/** The axe violations of WCAG 2.2 AA, in words. */
export async function violationsIn(page) {
  if (await page.evaluate(() => !globalThis.axe))
    await page.addScriptTag({ path: inRoot("node_modules/axe-core/axe.min.js") });
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly }), runOnly);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export const sidewaysSpill = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** A script for a host page that keeps every event of this type in a global of this name. */
export const collecting = (type, name) =>
  `<script>${name} = []; addEventListener("${type}", (event) => ${name}.push(event.detail))</script>`;

/** A part of the lesson, by its number, or by its title if it is an argument. */
export const part = (page, name) => page.locator(`[data-part="${name}"]`);

export const cell = (page, index) =>
  page.getByRole("button", { name: new RegExp(`^Index ${index},`) });
