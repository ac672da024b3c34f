/** What is shared is what was seen, and opening it leaves the reader's own work alone. */
import JSZip from "jszip";
import { cell, downloaded, expect, part, shared, test, visit } from "./fixtures.js";

test("the lesson shares the part that was being read, and comes back to it", async ({
  page,
  open,
  button,
}) => {
  await open("view=lesson&part=7");
  await expect(part(page, 7).getByRole("heading")).toBeInViewport();
  for (let turn = 0; turn < 8; turn++) await page.mouse.wheel(0, -900);
  await button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/part=7/);
  await expect(page.getByLabel("Element")).toHaveValue(/algorithm="bfs"/);
  expect(
    (await downloaded(page, button("Save the offline file"))).bytes.includes(
      'content="#view=lesson&amp;problem=45&amp;part=7',
    ),
  ).toBe(true);
  await button("Close").click();
  await visit(page, "Watch");
  await visit(page, "Learn");
  await expect(part(page, 7).getByRole("heading")).toBeInViewport();

  await part(page, 3).evaluate((part) => part.scrollIntoView());
  await expect(page).toHaveURL(/part=3/);
  await button("Share").click();
  await page.getByRole("combobox", { name: "Part" }).selectOption("4");
  await expect(page.getByLabel("Element")).toHaveValue(/algorithm="dp"/);
});

test("a lesson's link has its array and step, and covers the reader's own without changing it", async ({
  page,
  open,
  button,
}) => {
  const [field, player] = [part(page, 4).getByRole("textbox"), part(page, 4).locator("jump-game")];
  await open("view=lesson");
  await field.fill("4,1,1,3,1,1,1,0");
  await part(page, 4).locator(".question button").first().click();
  for (let step = 0; step < 5; step++)
    await part(page, 4).getByRole("button", { name: "Next" }).click();
  const { hash, said } = await shared(page);
  expect(said).toContain("Your answers are left out");

  await field.fill("2,2,2");
  await open(hash);
  await expect(field).toHaveValue("4, 1, 1, 3, 1, 1, 1, 0");
  await expect(player).toHaveJSProperty("step", 5);
  await expect(part(page, 4).locator("[aria-pressed=true]")).toHaveCount(0);
  await part(page, 4).getByRole("button", { name: "Next" }).click();
  await part(page, 6).evaluate((part) => part.scrollIntoView());
  await expect(page).toHaveURL(/part=6&figure=4/);
  await page.reload();
  await expect(player).toHaveJSProperty("step", 6);
  await button("Back to mine").click();
  await expect(field).toHaveValue("2, 2, 2");

  await page.goBack();
  await expect(player).toHaveJSProperty("step", 6);
  await field.fill("3,3,3");
  await button("Swap to the earlier").click();
  await expect(field).toHaveValue("2, 2, 2");
});

test("Mistakes shares an array that breaks nothing, and a link earns no tick", async ({
  page,
  open,
  button,
  player,
}) => {
  const field = page.getByLabel("Find an array");
  await open("view=mistakes&mistake=any-zero");
  await field.fill("1,1,1,1,1,1,1,1,1");
  await button("Try it").click();
  for (let step = 0; step < 7; step++) await button("Next").click();
  const { hash } = await shared(page);
  await field.fill("2,0,1");
  await button("Try it").click();

  await open(hash);
  await expect(player).toHaveJSProperty("nums", Array(9).fill(1));
  await expect(player).toHaveJSProperty("step", 7);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open("view=mistakes&mistake=full-jump&nums=2,2,0,1,0");
  await expect(page.getByText("Broken.")).toBeVisible();
  await expect(page.getByRole("option", { name: "✓" })).toHaveText(["Any zero blocks ✓"]);
  await page.getByLabel("Wrong solution").selectOption("any-zero");
  await expect(field).toHaveValue("2,0,1");
});

test("a wrong solution's picture and slides say that it is wrong", async ({
  page,
  open,
  button,
}) => {
  await open("view=mistakes&mistake=any-zero&nums=2,0,1");
  await button("Share").click();
  const title = "Wrong solution: Any zero blocks";
  expect(String((await downloaded(page, button("Save SVG"))).bytes)).toContain(title);
  const deck = await JSZip.loadAsync((await downloaded(page, button("Save slides (.pptx)"))).bytes);
  for (const slide of deck.file(/slides\/slide\d+\.xml$/))
    expect(await slide.async("string")).toContain(title);
});

test("Practise sends a fresh exercise, or the answers if asked", async ({ page, open, button }) => {
  await open("view=practise&nums=2,3,1,1,4");
  await cell(page, 1).click();
  await cell(page, 2).click();
  const [fresh, answered] = [await shared(page), await shared(page, { withAnswers: true })];
  expect(fresh.said).toContain("starts fresh");
  expect(fresh.hash).not.toContain("path");
  await button("Undo").click();
  await open(answered.hash);
  await expect(page.getByText("Your path: 0 → 1 → 2")).toBeVisible();
  await button("Back to mine").click();
  await expect(page.getByText("Your path: 0 → 1", { exact: true })).toBeVisible();

  for (const answers of [
    "path=0,4",
    "path=1,2",
    "path=0,1,9",
    "mode=predict&picks=99",
    "mode=predict&picks=1&question=9",
  ]) {
    await open(`view=practise&nums=2,9,1,1,4&${answers}`);
    await expect(page.getByRole("alert"), answers).toContainText("not possible on this array");
  }
});

test("a set with a refused line is shared with a warning", async ({ page, open }) => {
  for (const view of ["practise", "worksheet"]) {
    await open(`view=${view}&nums=2,3,1;1,0,1`);
    await page.getByLabel("Your own arrays").fill("2,3,1\n1,0,1\n4,x,2");
    const { hash, said } = await shared(page);
    expect(said).toContain("was refused, so this shares the last good arrays");
    expect(said).not.toContain("every array");
    expect(hash).toContain("nums=2,3,1;1,0,1&");
  }
});

test("a link's parameters outlast its bad array, and a bad parameter is taken back whole", async ({
  page,
  open,
  field,
}) => {
  const k = page.getByRole("spinbutton", { name: "k", exact: true });
  for (const view of [
    "view=compare&algorithms=1696-dp,1696-deque",
    "view=watch&algorithm=1696-deque",
  ]) {
    await open(`${view}&nums=1,-1,x,4&k=7`);
    await field.fill("1,-1,5,4");
    await expect(page).toHaveURL(/nums=1,-1,5,4&k=7/);
  }
  await k.selectText();
  await k.pressSequentially("2.5");
  await k.press("Tab");
  await expect(page.getByRole("alert")).toContainText("it is still 7");
  await expect(page).toHaveURL(/k=7/);
});

test("an edit to a long pattern still fits in a link", async ({ page, open, field }) => {
  await open("pattern=ones&n=100000");
  await page.getByRole("spinbutton", { name: "Cell 1", exact: true }).press("ArrowUp");
  const { hash } = await shared(page);
  await open(hash);
  await expect(field).toHaveValue(/^100,000 cells: 1, 2, 1/);
  await open("pattern=ones&n=5&edits=5:1");
  await expect(page.getByRole("alert")).toContainText("edits, “5:1”, was left out");
});

test("a reload is never behind a burst of steps", async ({ page, open, player }) => {
  await open("pattern=ones&n=100");
  for (let step = 0; step < 60; step++) await page.keyboard.press("ArrowRight");
  await page.reload();
  await expect(player).toHaveJSProperty("step", 60);
});
