/** What a learner has done lasts, and can be cleared. */
import { cell, expect, holdStorage, part, test, visit } from "./fixtures.js";

test("the lesson keeps answers, edits, refused text and its game, until it is started again", async ({
  page,
  open,
  button,
}) => {
  await open("view=lesson");
  await cell(part(page, 1), 1).click();
  await part(page, 2).getByRole("textbox").fill("2, x");
  await part(page, 4).getByRole("textbox").fill("1,1,1,0");
  await part(page, 4).locator(".question").getByRole("button", { name: "2" }).click();
  await part(page, 4).getByRole("button", { name: "Next" }).click();
  await part(page, 5).getByRole("textbox").fill("[2]*900");
  await expect(part(page, 5)).toContainText("How many on 900?");
  const expectItsAllThere = async () => {
    await expect(page.getByText("Your path: 0 → 1")).toBeVisible();
    await expect(part(page, 2).getByRole("textbox")).toHaveValue("2, x");
    await expect(part(page, 4).getByRole("textbox")).toHaveValue("1, 1, 1, 0");
    await expect(part(page, 4).locator("jump-game")).toHaveJSProperty("step", 1);
    await expect(part(page, 4)).toContainText("Right.");
    await expect(part(page, 5)).toContainText("How many on 900?");
  };
  await page.reload();
  await expectItsAllThere();

  await button("Start again").first().click();
  await expect(part(page, 5)).toContainText("How many on 10,000?");
  await expect(page.getByText("Right.")).toBeHidden();
  await button("Undo that").click();
  await expectItsAllThere();
});

test("the lesson keeps a very long array", async ({ page, open, button }) => {
  const field = part(page, 2).getByRole("textbox");
  await open("view=lesson");
  await field.fill("[2]*20000");
  await expect(button("Reset the array")).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue(/^20,000 cells/);
});

test("while storage is slow, the lesson keeps 10,000 cells, and an edit to more", async ({
  page,
  open,
}) => {
  const [shorter, longer] = [2, 4].map((number) => part(page, number).getByRole("textbox"));
  await open("view=lesson");
  await longer.fill("[1,2]*10000");
  await expect(page).toHaveURL(/kept=20000-/);
  await part(page, 4)
    .locator("jump-game")
    .evaluate(({ ready }) => ready);
  const release = await holdStorage(page);
  await shorter.fill("[1,2]*5000");
  await part(page, 4).getByRole("spinbutton", { name: "Cell 0" }).press("ArrowUp");
  await page.reload();
  await release();
  await expect(shorter).toHaveValue(/^10,000 cells/);
  await expect(longer).toHaveValue(/^20,000 cells: 2, 2, 1/);
});

test("the lesson keeps the reader's place", async ({ page, open }) => {
  await open("view=lesson&part=2");
  await expect(part(page, 2).getByRole("heading")).toBeInViewport();
  await part(page, 6)
    .locator("jump-game")
    .evaluate((player) => player.scrollIntoView());
  await expect(page).toHaveURL(/part=6/);
  const top = () =>
    part(page, 6)
      .locator("jump-game")
      .evaluate((one) => Math.abs(one.getBoundingClientRect().top));
  await page.reload();
  await expect.poll(top).toBeLessThan(3);
  await page.evaluate(() => (location.hash = "view=check"));
  await visit(page, "Learn");
  await expect.poll(top).toBeLessThan(3);
  await page.evaluate(() => (location.hash = "view=lesson&part=1"));
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
});

test("Mistakes keeps its ticks, its hints and what was typed", async ({ page, open, button }) => {
  const field = page.getByLabel("Find an array");
  await open("view=mistakes&mistake=any-zero");
  await field.fill("2,0,0");
  await button("Try it").click();
  await page.getByLabel("Wrong solution").selectOption("full-jump");
  await button("Hint").click();
  await field.fill("2, 2,");
  await visit(page, "Watch");
  await page.reload();
  await page.goBack();
  await expect(field).toHaveValue("2, 2,");
  await expect(button("Show me one")).toBeVisible();
  await expect(page.getByRole("option", { name: "✓" })).toHaveText("Any zero blocks ✓");
  await button("Start again").click();
  await expect(page.getByRole("option", { name: "✓" })).toHaveCount(0);
  await expect(field).toHaveValue("");
});

test("Mistakes keeps its step through a reload and a visit elsewhere", async ({
  page,
  open,
  button,
}) => {
  const wrong = page.locator("jump-game").first();
  for (const array of ["", "&nums=2,3,0,0,0"]) {
    await open(`view=mistakes&mistake=any-zero${array}`);
    await button("Next").first().click();
    await button("Next").first().click();
    await expect(page).toHaveURL(/step=2/);
    await page.reload();
    await expect(wrong).toHaveJSProperty("step", 2);
    await visit(page, "Watch");
    await page.goBack();
    await expect(wrong).toHaveJSProperty("step", 2);
    await page.getByLabel("Wrong solution").selectOption("full-jump");
    await expect(wrong).toHaveJSProperty("step", 0);
  }
  await open("view=mistakes&step=99");
  await expect(page.getByRole("alert")).toContainText("step, 99, is past the end");
});

test("a half-done Play or Predict is kept, and can be started again", async ({
  page,
  open,
  button,
}) => {
  await open("view=practise&seed=1&round=1");
  await cell(page, 2).click();
  await button("Predict").click();
  await cell(page, 2).click();
  await button("Next question").click();
  await cell(page, 0).click();
  await visit(page, "Watch");
  await page.reload();
  await visit(page, "Learn");
  await visit(page, "Practise");
  await expect(page.getByText("Question 2 of")).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Index 0 is too near.");
  await button("Start again").click();
  await expect(page.getByText("Question 1 of")).toBeVisible();

  await button("Play").click();
  await expect(page.getByText("Your path: 0 → 2")).toBeVisible();
  await button("Start again").click();
  await expect(page.getByText("Your path: 0", { exact: true })).toBeVisible();
});

test("two tabs keep both versions of a draft, and say so", async ({ page, context, open }) => {
  const editor = (tab) => tab.getByRole("textbox", { name: "Your solution" });
  await open("view=check&code=javascript");
  const other = await context.newPage();
  await other.goto(page.url());
  await editor(other).waitFor();
  await editor(page).fill("// first");
  await expect(editor(other)).toHaveText("// first");
  await editor(other).fill("// second");
  await expect(page.getByRole("alert")).toContainText("Another tab");
  await page.reload();
  await expect(editor(page)).toHaveText("// first");
  await editor(page).fill("// first, revised");
  await expect(other.getByRole("alert")).toContainText("Another tab");

  await page.close();
  await other.getByRole("button", { name: "Swap to the other" }).click();
  await expect(editor(other)).toHaveText("// first, revised");
  await other.getByRole("button", { name: "Swap to the other" }).click();
  await expect(editor(other)).toHaveText("// second");
  await other.getByRole("button", { name: "Keep only this one" }).click();
  await expect(other.getByRole("alert")).toBeHidden();
});
