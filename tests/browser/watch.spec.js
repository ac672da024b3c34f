import { PHONE, SOLVERS, expect, test } from "./fixtures.js";

test("it opens paused, and the buttons and keys step it", async ({
  page,
  open,
  player,
  button,
}) => {
  await open();
  await expect(player).toHaveJSProperty("paused", true);
  await button("Next").click();
  await button("Next").click();
  await button("Back").click();
  await expect(player).toHaveJSProperty("step", 1);

  await page.locator(".brand").click();
  const steps = [
    ["ArrowRight", 2],
    ["Shift+ArrowRight", 3],
    ["ArrowLeft", 2],
    ["End", 18],
    ["Home", 0],
  ];
  for (const [key, step] of steps) {
    await page.keyboard.press(key);
    await expect(player).toHaveJSProperty("step", step);
  }
  await page.keyboard.press("Space");
  await expect(button("Pause")).toBeVisible();
});

test("Space plays after a solver is chosen with the mouse", async ({
  page,
  open,
  player,
  button,
}) => {
  await open();
  await button("DP").click();
  await expect(page.locator(".stage")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(player).toHaveJSProperty("paused", false);
});

test("Play runs to the answer and stops", async ({ page, open, player, button }) => {
  await open("algorithm=bfs&nums=2,3,1,1,4");
  await button("Play").click();
  await page.getByLabel("Speed").selectOption("4");
  await expect(player.getByText("Answer: 2 jumps")).toBeVisible();
  await expect(player).toHaveJSProperty("paused", true);
});

test("the listing marks the current line, shows its value, and copies as source", async ({
  page,
  context,
  open,
  button,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("algorithm=greedy&nums=2,3,1,1,4&step=2");
  await page.getByLabel("Language").selectOption("Java");
  const line = page.locator("[aria-current=step]");
  await expect(line).toContainText("longest = Math.max(longest, (long) i + nums[i]);");
  await expect(line).toHaveAttribute("data-value", "2 → 4");
  await expect(page).toHaveURL(/code=java$/);
  await button("Copy").click();
  await expect(button("Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^class Solution \{\s+public boolean canJump[^@«»]*\}\s*$/);
});

test("a reload gives the same frame, and stepping adds no history", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("view=watch&algorithm=dp&nums=2,3,1,1,4&step=3&code=rust");
  const entries = await page.evaluate(() => history.length);
  for (let click = 0; click < 5; click++) await button("Next").click();
  await expect(page).toHaveURL(
    /#view=watch&problem=45&algorithm=dp&nums=2,3,1,1,4&step=8&code=rust$/,
  );
  const frame = await player.evaluate((player) => player.frame);
  await page.reload();
  await expect(player).toHaveJSProperty("frame", frame);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a broken link opens with a message and whatever could be read", async ({
  page,
  open,
  player,
  field,
}) => {
  await open("algorithm=<b>dfs&nums=1,1,0&step=two&code=cobol");
  await expect(page.getByRole("alert")).toContainText(/“<b>dfs”.*“cobol”.*“two”/);
  await expect(player).toHaveJSProperty("nums", [1, 1, 0]);

  await open("algorithm=dp&nums=2,x,%E0%A4%A");
  await expect(page.getByRole("alert")).toContainText("“x”");
  await expect(field).toHaveValue(/^2,x,/);
  await expect(player).toHaveJSProperty("algorithm", "dp");
});

test("without WebAssembly the page says so", async ({ page, open }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await open();
  await expect(page.getByRole("alert")).toContainText("WebAssembly could not start");
});

test("with motion allowed, a pointer glides both ways", async ({ page, open, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await open("algorithm=greedy&nums=1,1,1,1&step=2");
  await page.clock.pauseAt(Date.now() + 60_000);
  const x = async () =>
    Number(await player.locator("svg text", { hasText: /^i$/ }).getAttribute("x"));
  for (const step of [3, 2]) {
    const from = await x();
    await player.evaluate((player, step) => (player.step = step), step);
    await page.clock.runFor(100);
    const midway = await x();
    await page.clock.runFor(1000);
    expect((midway - from) * ((await x()) - midway)).toBeGreaterThan(0);
  }
});

test("the token hops along the path, and never across a gap", async ({ page, open, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const placesOfToken = async (hash) => {
    await page.clock.resume();
    await open(hash);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await player.evaluate((player) => (player.step = Infinity));
    const places = [];
    for (let look = 0; look < 5; look++) {
      await page.clock.runFor(200);
      places.push(Number(await player.locator("circle").last().getAttribute("cx")));
    }
    return places;
  };
  const hopping = await placesOfToken("algorithm=bfs&nums=2,3,1,1,4&step=4");
  expect(new Set(hopping).size).toBe(5);
  expect(hopping).toEqual(hopping.toSorted((a, b) => a - b));
  expect(new Set(await placesOfToken("algorithm=goal&nums=0,1,1,1&step=3")).size).toBe(1);
});

for (const algorithm of SOLVERS) {
  test(`${algorithm} fits a laptop's screen, current line included`, async ({
    page,
    follow,
    player,
    field,
    button,
  }) => {
    for (const array of ["", "&pattern=random&n=2000"]) {
      await follow(`algorithm=${algorithm}${array}`);
      for (const share of [0, 0.5, 1]) {
        await player.evaluate((player, share) => (player.step = share * player.length), share);
        for (const part of [
          field,
          page.locator(".stage"),
          page.locator(".sentence"),
          button("Next"),
          page.locator("[aria-current=step]"),
        ]) {
          await expect(part).toBeInViewport({ ratio: 0.95 });
        }
      }
    }
  });

  test(`${algorithm} fits a phone, and nothing shifts or spills as it runs`, async ({
    page,
    follow,
    player,
    button,
  }) => {
    await page.setViewportSize(PHONE);
    await follow(`algorithm=${algorithm}`);
    await expect(button("Next")).toBeInViewport({ ratio: 1 });
    for (const nums of ["2,3,1,1,2,4,2,0,1,1,3,0", "3,2147483647,0,0,0,1", "1,0,1", "0"]) {
      await follow(`algorithm=${algorithm}&nums=${nums}`);
      const states = await player.evaluate((player) => {
        const part = (selector) => player.shadowRoot.querySelector(selector);
        return Array.from({ length: player.length }, (_, step) => {
          player.step = step;
          const spills = part(".sentence p").offsetHeight > part(".sentence").clientHeight;
          return [player.offsetHeight, part(".timeline").offsetWidth, spills].join();
        });
      });
      expect([...new Set(states)]).toEqual([expect.stringMatching(/false$/)]);
    }
  });
}
