/** What an author can set on a player: a range, captions, names, and what is left out. */
import { collecting, expect, playersReady, test } from "./fixtures.js";

const SCRIPT = collecting("jump-error", "errors") + `<script src="/dist/jump-game.js"></script>`;
const tag = (attributes, children = "") =>
  `${SCRIPT}<jump-game nums="2,3,1,1,2,4,2,0,1,1,3,0" ${attributes}>${children}</jump-game>`;
const pictureText = (player) => player.locator(".stage svg text").allTextContents();

test("every way of moving keeps within from and to", async ({ page, host, player, button }) => {
  await host(tag('from="3" to="7"'));
  await expect(player).toHaveJSProperty("length", 19);
  await expect(button("Back")).toHaveAttribute("aria-disabled", "true");
  const keys = [
    ["ArrowLeft", 3],
    ["End", 7],
    ["ArrowRight", 7],
    ["Shift+ArrowRight", 7],
    ["Home", 3],
    ["Shift+ArrowLeft", 3],
    ["Shift+ArrowRight", 6],
  ];
  for (const [key, step] of keys) {
    await player.locator(".stage").press(key);
    await expect(player, key).toHaveJSProperty("step", step);
  }
  const slider = page.getByRole("slider");
  expect(await slider.evaluate(({ min, max }) => [min, max])).toEqual(["3", "7"]);

  const steps = await player.evaluate(async (player) => {
    const after = async (change) => (await Object.assign(player, change).ready, player.frame.step);
    return [
      await after({ step: 99 }),
      await after({ step: 0 }),
      await after({ step: 12, from: 10, to: 15 }),
      await after({ nums: [1, 0] }),
    ];
  });
  expect(steps).toEqual([7, 3, 12, 3]);
  expect(await page.evaluate(() => globalThis.errors)).toEqual([]);
});

test("a loop goes round its range", async ({ page, host }) => {
  await page.clock.install();
  await host(collecting("jump-step", "steps") + tag('from="3" to="5" autoplay loop'));
  const shown = async () => {
    await page.clock.runFor(400);
    return page.evaluate(() => globalThis.steps.map(({ step }) => step).join());
  };
  await expect.poll(shown, { intervals: [10] }).toMatch(/^4,5,3,4,5,3/);
});

test("captions stand in for the sentence, as the host's own markup", async ({
  page,
  host,
  player,
  button,
}) => {
  const long = "Many words. ".repeat(60);
  const captions = `<p data-step="1-3">Wide <a href="#x">link</a></p><p data-step=" 2 ">${long}</p><i>Fallback</i>`;
  await host(`<style>a { color: rgb(1, 2, 3) }</style>${tag("", captions)}`);
  await playersReady(page);
  const markup = await player.innerHTML();
  const height = await player.evaluate((player) => player.offsetHeight);
  const texts = ["We stand", "Wide link", "Many words.", "Wide link", /^Index 1 can jump/];
  for (const [step, text] of texts.entries()) {
    await player.evaluate((player, step) => (player.step = step), step);
    await expect(player.locator("p:visible")).toHaveCount(1);
    await expect(player.locator("p:visible")).toContainText(text);
    await expect(player).toHaveJSProperty("offsetHeight", height);
  }
  await expect(page.getByText("Fallback")).toBeHidden();
  await button("Back").click();
  await expect(page.getByRole("link")).toHaveCSS("color", "rgb(1, 2, 3)");
  expect(await player.innerHTML()).toBe(markup);

  await player.evaluate((player) =>
    player.insertAdjacentHTML("beforeend", '<p data-step="3">Late</p>'),
  );
  await expect(player.locator("p:visible")).toHaveText("Late");
  await page.getByText("Late").evaluate((caption) => (caption.dataset.step = "9"));
  await expect(player.locator("p:visible")).toHaveText("Wide link");
});

test("names change the picture, the sentence and the listing, and not the frame", async ({
  page,
  host,
  player,
}) => {
  await host(tag('names="currentMax: end, nextMax:far" step="2" panels="array sentence code why"'));
  await expect(player.locator(".sentence")).toContainText("so far moves to 2");
  expect(await pictureText(player)).toEqual(expect.arrayContaining(["end", "far"]));
  await expect(player.locator("[aria-current=step]")).toHaveText("far = max(far, i + nums[i])");
  expect(await player.locator(".player").textContent()).not.toMatch(/currentMax|nextMax/);
  expect(await player.evaluate(({ frame }) => [frame.vars.nextMax, frame.say])).toEqual([
    2,
    expect.stringContaining("nextMax"),
  ]);

  const settings = { algorithm: "queue", names: "jumps:i i:jumps n:size", code: "rust", step: 0 };
  await player.evaluate((player, settings) => Object.assign(player, settings).ready, settings);
  await expect(player.locator(".sentence")).toContainText(
    "0 jumps away and starts in the queue. In i,",
  );
  await expect(player.locator(".lines")).toContainText(
    "for j in jumps + 1..size.min(jumps + nums[jumps]",
  );
  expect(await page.evaluate(() => globalThis.errors)).toEqual([]);
});

test("each part can be hidden, and takes nothing else with it", async ({ page, host, player }) => {
  await host(tag('algorithm="queue" step="3"'));
  await playersReady(page);
  const parts = async () => {
    const texts = await pictureText(player);
    const signs = { pointers: "j", arcs: "new", bands: "0 jumps", rows: "queue", indices: "11" };
    return Object.keys(signs).filter((part) => texts.includes(signs[part]));
  };
  const all = await parts();
  expect(all).toHaveLength(5);
  for (const part of all) {
    await player.evaluate((player, part) => (player.hide = part), part);
    expect(await parts()).toEqual(all.filter((other) => other !== part));
  }
});

test("the buttons panel is Back, Play, Next and the slider, even for a long run", async ({
  host,
  player,
}) => {
  await host(
    `${SCRIPT}<jump-game nums="[1]*30" algorithm="dp" panels="array buttons"></jump-game>`,
  );
  await expect(player.getByRole("button")).toHaveText(["Back", "Play", "Next"]);
  await expect(player.locator(".controls :is(input, select)")).toHaveAttribute(
    "aria-label",
    "Step",
  );
});

test("a bad value is named, and the player goes on", async ({ page, host, button, player }) => {
  const cases = [
    ['from="soon"', "", /from.*“soon”/],
    ['from="7" to="3"', "", /from, 7, is after to, 3/],
    ['hide="cells"', "", /hide.*“cells”.*pointers, arcs/],
    ['names="nextMax"', "", /names.*“nextMax”/],
    ['names="nextMax:<b>x</b>"', "", /names.*<b>x/],
    ['names="nextMax:level"', "", /“level”.*twice/],
    ['names="nextMax:while"', "", /“while”.*twice/],
    ["", '<p data-step="7-3"></p>', /data-step.*“7-3”/],
  ];
  for (const [attributes, children, message] of cases) {
    await host(tag(attributes, children));
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(button("Play")).toBeVisible();
    await expect(player.locator("b")).toHaveCount(0);
    expect(await page.evaluate(() => globalThis.errors)).toHaveLength(1);
  }
});
