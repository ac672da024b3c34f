/** A browser's translation swaps text nodes. The words must still follow the run. */
import { cell, expect, test } from "./fixtures.js";
import { install } from "./walk/in-page.js";

test.beforeEach(({ page }) => page.addInitScript(install));
const translate = (page) => page.evaluate(() => globalThis.walk.translate());

test("sentences and counters follow the run, and code and arrays are left alone", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("algorithm=bfs&nums=2,3,1,1,4");
  const length = await player.evaluate(({ length }) => length);
  for (let step = 1; step < length; step++) {
    await translate(page);
    await expect(player.locator(".sentence font")).not.toHaveCount(0);
    await button("Next").click();
    await expect(player.locator(".sentence")).toContainText(
      await player.evaluate(({ frame }) => frame.say),
    );
  }
  await expect(page.locator(":is(code, pre, .lines) font")).toHaveCount(0);
});

test("questions and verdicts follow too", async ({ page, open, button, editor }) => {
  await open("view=practise&mode=predict&seed=1");
  await translate(page);
  await cell(page, 2).click();
  await translate(page);
  await button("Next question").click();
  await expect(page.locator(".prompt")).toContainText("Question 2 of");
  await expect(page.getByRole("status")).toHaveText("Pick a cell.");

  await open("view=check&code=javascript");
  for (const [answer, said] of [
    [false, /Your answer is\s+false/],
    [true, /Your answer is\s+true/],
  ]) {
    await editor.fill(`function canJump(nums) { return ${answer} }`);
    await translate(page);
    await button("Check").click();
    await expect(page.getByRole("status")).toContainText(said);
    await translate(page);
  }
  await expect(page.getByRole("status")).not.toContainText("old verdict");
});
