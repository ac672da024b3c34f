import { PHONE, cell, expect, test } from "./fixtures.js";

const LISTEN = `<script>asked = []; addEventListener("message", ({ data }) => asked.push(data))</script>`;
const frameOf = (hash, width, height) =>
  `<iframe src="/dist/index.html#view=embed&${hash}" width="${width}" height="${height}" frameborder="0"></iframe>`;

/** How far the element passes the frame's foot, how much of the listing is out of view, and the scale. */
const fitOf = (page) =>
  page
    .frameLocator("iframe")
    .locator("site-embed")
    .evaluate((view) => {
      const lines = view.querySelector("jump-game")?.shadowRoot.querySelector(".lines");
      return {
        spill: Math.max(document.documentElement.scrollHeight - innerHeight, 0),
        hidden: lines ? lines.scrollHeight - lines.clientHeight : 0,
        scale: Number(view.style.scale || 1),
      };
    });

for (const hash of [
  "algorithm=dp&code=rust&step=9",
  "element=play",
  "element=predict&algorithm=dp",
  "element=race",
]) {
  test(`${hash} fits a short frame, and asks for the height at which it is whole`, async ({
    page,
    host,
  }) => {
    await host(LISTEN + frameOf(hash, 344, 330));
    await expect.poll(async () => (await fitOf(page)).scale).toBeLessThan(1);
    expect((await fitOf(page)).spill).toBe(0);

    const asked = () => page.evaluate(() => globalThis.asked.at(-1));
    await page.frames()[1].evaluate(() => document.fonts.ready);
    await expect.poll(asked).toEqual({ subject: "lti.frameResize", height: expect.any(Number) });
    const { height } = await asked();
    expect(Number.isInteger(height)).toBe(true);
    await page.locator("iframe").evaluate((frame, height) => (frame.height = height), height);
    await expect.poll(() => fitOf(page)).toEqual({ spill: 0, hidden: 0, scale: 1 });
    await page.locator("iframe").evaluate((frame) => (frame.height = 2000));
    await page.frames()[1].evaluate(() => new Promise(requestAnimationFrame));
    expect(await asked()).toEqual({ subject: "lti.frameResize", height });
  });
}

test("a listing gives up lines before anything shrinks, and keeps its current one", async ({
  page,
  host,
}) => {
  await host(frameOf("code=rust&step=5", 344, 700));
  await expect(page.frameLocator("iframe").locator("[aria-current=step]")).toBeInViewport({
    ratio: 1,
  });
  const { spill, hidden, scale } = await fitOf(page);
  expect([spill, hidden > 0, scale]).toEqual([0, true, 1]);
});

test("the example's few lines resize its frame", async ({ page, origin }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${origin}examples/iframe.html`);
  await expect(page.locator("iframe")).not.toHaveAttribute("height", "520");
  await expect.poll(() => fitOf(page)).toEqual({ spill: 0, hidden: 0, scale: 1 });
});

test("the address sets colours, and a bad one is named", async ({ page, open }) => {
  for (const field of [
    "accent=008080",
    "accent=%23008080",
    "accent=#008080",
    "--jump-accent=teal",
    "accent=rgb(0+128+128)",
  ]) {
    await open(`view=embed&element=play&${field}`);
    await expect(page.locator("circle"), field).toHaveCSS("fill", "rgb(0, 128, 128)");
  }
  await open("view=embed&element=play&surface=var(--page)&text=blurple");
  await expect(page.getByRole("alert")).toHaveText([/surface.*a colour/, /text.*“blurple”/]);
  await expect(cell(page, 1)).toBeVisible();
});

test("given a set, it shows the first array and says so", async ({ page, open }) => {
  await open("view=embed&element=play&nums=2,3,1;1,0");
  await expect(page.getByRole("alert")).toHaveText(/takes one array/);
  await expect(page.locator("jump-play")).toHaveJSProperty("nums", [2, 3, 1]);
});
