/** `<jump-play>`, `<jump-predict>` and `<jump-race>` in someone else's page. */
import {
  SOLVERS,
  cell,
  collecting,
  expect,
  playersReady,
  sidewaysSpill,
  test,
  violationsIn,
} from "./fixtures.js";

const FULL = `<script src="/dist/jump-game-full.js"></script>`;
const SCRIPT = collecting("jump-result", "results") + collecting("jump-error", "errors") + FULL;
const ALL = `<jump-play></jump-play><jump-predict algorithm="dp"></jump-predict><jump-race></jump-race>`;
const results = (page) => page.evaluate(() => globalThis.results);

test("the game fires its result each time that it is finished", async ({ page, host, button }) => {
  await host(`${SCRIPT}<jump-play nums="2,3,1,1,4"></jump-play>`);
  for (const name of ["Index 2, value 1", "Index 3, value 1", "Index 4, value 4", "Start again"])
    await button(name).click();
  for (const key of ["Home", "ArrowRight", "Enter", "End", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("2 jumps, and no path is shorter");

  await page.locator("jump-play").evaluate((game) => (game.nums = [1, 0, 1]));
  await button("It can't be done").click();
  await page.locator("jump-play").evaluate((game) => (game.nums = "0"));
  await expect(page.getByRole("status")).toContainText("only one cell");
  expect(await results(page)).toEqual([0, 1, 1, 1].map((score) => ({ score, outOf: 1 })));
});

test("a long game is a window that the keys and the strip move", async ({ page, host }) => {
  await host(`${SCRIPT}<jump-play nums="[9999]+[0]*9999"></jump-play>`);
  await playersReady(page);
  expect(await page.getByRole("button").count()).toBeLessThan(40);
  await page.getByLabel("Cells in view").fill("5000");
  await cell(page, 5001).click();
  await page.keyboard.press("Backspace");
  await expect(cell(page, 0)).toBeVisible();
  await page.keyboard.press("End");
  await expect(cell(page, 9999)).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await results(page)).toEqual([{ score: 1, outOf: 1 }]);
});

test("the quiz fires its score once, after its last question", async ({ page, host, button }) => {
  await host(`${SCRIPT}<jump-predict nums="2,3,1,1,2,0,0" algorithm="bfs"></jump-predict>`);
  for (const picked of [2, 3]) {
    await cell(page, picked).click();
    await button("Next question").click();
  }
  expect(await results(page)).toEqual([]);
  await cell(page, 6).dblclick();
  await cell(page, 5).click();
  await expect(page.getByText("2 of 3 right")).toBeVisible();
  expect(await results(page)).toEqual([{ score: 2, outOf: 3 }]);
});

test("the quiz has a question for any array", async ({ page, host }) => {
  await host(`${SCRIPT}<jump-predict></jump-predict>`);
  for (const nums of ["0", "0,1", "[2]*10000"]) {
    for (const algorithm of SOLVERS) {
      await page
        .locator("jump-predict")
        .evaluate((quiz, input) => Object.assign(quiz, input).ready, { nums, algorithm });
      await expect(page.getByRole("status")).toHaveText("Pick a cell.");
      await page
        .getByRole("button", { name: /^Index/ })
        .first()
        .click();
      await expect(page.getByRole("status")).toContainText(/Right\.|The answer is/);
    }
  }
});

test("a race marks a wrong solver, and lines up its lanes", async ({ page, host }) => {
  await host(
    `${SCRIPT}<jump-race nums="3,1,5,1,1,1,1,0" algorithms="dp longest-jump bfs" work="999"></jump-race>`,
  );
  await expect(
    page.getByText("is a wrong solution. It returns 5, but the right answer is 2."),
  ).toBeVisible();
  await expect(page.locator(".lane .title")).toHaveText([
    /^\s*DP.*✓ 2 jumps/s,
    /Wrong solution.*✕ 5 jumps/s,
    /✓ 2 jumps/,
  ]);
  await expect(page.locator("jump-race")).toHaveJSProperty("work", 36);
  const fives = await page
    .locator(".stage text[font-weight]", { hasText: "5" })
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().x));
  expect(fives).toEqual(new Array(3).fill(fives[0]));
});

test("bad input is named, and the last good state stays", async ({ page, host }) => {
  await host(SCRIPT + ALL);
  await cell(page, 1).first().click();
  const cases = [
    ["jump-play", { nums: "2,x" }, /“x”/],
    ["jump-predict", { algorithm: "last-cell" }, /wrong solution/],
    ["jump-predict", { nums: "[1]*30001" }, /limit for DP is 30,000/],
    ["jump-race", { algorithms: "dp" }, /two or three/],
    ["jump-race", { algorithms: ["dp", "dfs"] }, /“dfs”/],
  ];
  for (const [tag, input, message] of cases) {
    await page
      .locator(tag)
      .evaluate((element, input) => Object.assign(element, input).ready, input);
    await expect(page.locator(tag).getByRole("alert")).toHaveText(message);
    await expect(page.locator(tag)).toHaveJSProperty("nums", [2, 3, 1, 1, 4]);
  }
  await expect(page.getByText("Your path: 0 → 1")).toBeVisible();
  expect(await page.evaluate(() => globalThis.errors.length)).toBe(cases.length);
});

test("they start after the core script, take early properties, and survive a move", async ({
  page,
  host,
  button,
}) => {
  const hint = page.waitForEvent("console", (message) =>
    message.text().includes("<jump-play> is in jump-game-full.js"),
  );
  await host(`<script src="/dist/jump-game.js"></script>${ALL.replace("></", ">Wait.</")}`);
  await page.locator("jump-play").evaluate((game) => (game.nums = [7, 1, 0]));
  await hint;
  await expect(page.getByText("Wait.")).toBeVisible();
  await page.addScriptTag({ url: "/dist/jump-game-full.js" });
  await button("Index 1, value 1").click();
  await button("Next").click();
  await page.evaluate(async () => {
    const all = [...document.querySelectorAll("jump-play, jump-predict, jump-race")];
    for (const element of all) element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(...all);
  });
  await button("Index 2, value 0").click();
  await expect(page.getByText("Your path: 0 → 1 → 2")).toBeVisible();
  await button("Next").click();
  await expect(page.locator("jump-race")).toHaveJSProperty("work", 2);
});

test("they take a strict policy, a theme and 280 px", async ({ page, host, button }) => {
  await page.addInitScript(() => {
    globalThis.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.violations.push(event.violatedDirective),
    );
  });
  await page.setViewportSize({ width: 296, height: 640 });
  await host(FULL + ALL.replaceAll("></", ' theme="dark" nums="[3]*11"></'), {
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
  });
  await page.evaluate(() => document.body.style.setProperty("--jump-accent", "rgb(250, 200, 100)"));
  await expect(page.locator("jump-play circle")).toHaveCSS("fill", "rgb(250, 200, 100)");
  await button("It can't be done").click();
  await cell(page, 1).last().click();
  await button("Next").click();
  for (const card of await page.locator(".card").all())
    await expect(card).toHaveCSS("background-color", "rgb(23, 28, 38)");
  expect(await sidewaysSpill(page)).toBeLessThanOrEqual(0);
  expect(await page.evaluate(() => globalThis.violations)).toEqual([]);
});

test("the article uses every element with no script of its own, and says what is so", async ({
  page,
  origin,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${origin}examples/article.html`);
  await playersReady(page);
  await expect(page.locator("script:not([src])")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  for (const tag of ["jump-play", "jump-predict", "jump-race"])
    await expect(page.locator(`${tag} .stage`).first()).toBeVisible();
  expect(await violationsIn(page)).toEqual([]);
  expect(await sidewaysSpill(page)).toBeLessThanOrEqual(0);

  const framesOf = (player) =>
    Array.from(player.querySelectorAll("[data-step]"), (caption) => {
      player.pause();
      player.step = parseInt(caption.dataset.step);
      return `${player.frame.event} at ${player.frame.vars.i}`;
    });
  const [tempting, ripples] = await page.locator("jump-game").all();
  expect(await tempting.evaluate(framesOf)).toEqual(["fault at 2", "fault at 3"]);
  expect(await ripples.evaluate(framesOf)).toEqual([
    "open-level at 1",
    "extend at 1",
    "keep at 2",
    "open-level at 3",
  ]);
});
