import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/support/shell.js";
import { PHONE, SOLVERS, cell, expect, test } from "./fixtures.js";

const ANSWERS = ["3", "0", "2", "2", "50,005,000", "6", "4", "4", "6"];

test("each part of the lesson asks before it explains", async ({ page, open }) => {
  await open("view=lesson");
  const parts = page.locator("site-lesson-section:has(h2)");
  await expect(parts).toHaveCount(ANSWERS.length);
  for (const [index, answer] of ANSWERS.entries()) {
    const part = parts.nth(index);
    await expect(part.locator("> p")).toHaveCount(1);
    await part.locator(".question").getByRole("button", { name: answer, exact: true }).click();
    await expect(part.locator(".question")).toContainText("Right.");
    await expect(part.locator("> p")).toHaveCount(2);
  }
  const prose = await page
    .locator("article > :is(h1, p), site-lesson-section > :is(h2, h3, p), .question > p")
    .allInnerTexts();
  expect(prose.join(" ").split(/\s+/).length).toBeLessThan(1200);
});

test("a lesson's question follows the reader's own array", async ({ page, open }) => {
  await open("view=lesson&part=3");
  const part = page.locator("site-lesson-section:has(h2)").nth(2);
  await expect(part.getByRole("heading")).toBeInViewport();
  await part.getByRole("textbox").fill("2, 2, 0, 1, 0");
  await expect(part.locator(".question")).toContainText("that plan gets stuck");
  await expect(part.locator("jump-game")).toHaveCount(1);
  await part.locator(".question").getByRole("button", { name: "2", exact: true }).click();
  await expect(part.locator(".question")).toContainText("The answer is 3.");
  await expect(part.locator("jump-game")).toHaveText([/Always the full jump/, /3 jumps/]);
});

test("a wrong answer in the lesson gets its reason", async ({ page, open }) => {
  await open("view=lesson");
  const reasons = [
    "The answer is 3. The path 0 → 1 → 4 → 6 does it, and with one jump fewer no path gets past index 4.",
    "The answer is 0. A path to it lands on or flies over each of them",
    "The answer is 2. The path 0 → 2 → 7 does it",
    "than index 1, and dp[1] + 1 = 2.",
    "ten times as many cells",
    "The answer is 6. A cell is new only once",
    "The answer is 4. The path 0 → 1 → 4 gets there",
    "at index 0, 2, 4, 6.",
    "The answer is 6. The path 0 → 1 → 4 → 6 gets there",
  ];
  for (const [index, reason] of reasons.entries()) {
    const question = page.locator(".question").nth(index);
    await question.getByRole("button").filter({ hasNotText: ANSWERS[index] }).first().click();
    await expect(question).toContainText(reason);
  }
});

test("the reason for the DP's growth uses the reader's own sizes", async ({ page, open }) => {
  await open("view=lesson");
  const part = page.locator("site-lesson-section:has(h2)").nth(4);
  await part.getByRole("textbox").fill("[1]*29");
  await part.getByRole("button", { name: "30", exact: true }).click();
  await expect(part).toContainText("The answer is 435. There are about 15 times as many cells");
});

test("an array that leaves no question says why, and can be reset", async ({ page, open }) => {
  await open("view=lesson");
  const cases = [
    [3, "1,0,1", "can't be reached"],
    [4, "0,1,1", "index 1, which it asks about"],
    [5, "1,1,1", "at least 20 cells"],
    [7, "[1]*301", "up to 300 cells"],
    [9, "0", "takes no jump"],
  ];
  for (const [number, text, why] of cases) {
    const part = page.locator("site-lesson-section:has(h2)").nth(number - 1);
    const prompt = await part.locator(".question > p").innerText();
    await part.getByRole("textbox").fill(text);
    await expect(part.getByRole("status")).toContainText(why);
    await expect(part.locator("> p:not(.note)")).toHaveCount(1);
    await part.getByRole("button", { name: "Reset the array" }).click();
    await expect(part.locator(".question > p")).toHaveText(prompt);
  }
});

test("an edit asks again without showing the answer", async ({ page, open }) => {
  await open("view=lesson");
  for (const number of [3, 9]) {
    const part = page.locator("site-lesson-section:has(h2)").nth(number - 1);
    await part.locator(".question button").first().click();
    await expect(part.getByText("Answer: ")).toBeVisible();
    await part.getByRole("textbox").fill("2,3,1,1,1,1,0");
    await expect(part.getByText("Answer: ")).toBeHidden();
    await expect(part.locator(".question [aria-pressed=true]")).toHaveCount(0);
  }
});

test("the lesson keeps its answers while the reader follows its link", async ({ page, open }) => {
  await open("view=lesson&part=5");
  await page.getByRole("button", { name: "50,005,000" }).click();
  await page.getByRole("link", { name: "Race it against BFS" }).click();
  await expect(page.getByText("of 50,005,000")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Race it against BFS" })).toBeVisible();
});

test("on a phone, the ruling on an answer is brought into view", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("view=practise&mode=predict&algorithm=dp&seed=7&round=4");
  await cell(page, 1).click();
  await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });
});

test("Play explains an illegal jump, undoes, and names the jump that cost", async ({
  page,
  open,
  button,
}) => {
  await open("view=practise&seed=1&round=1"); // 2, 1, 2, 2, 1
  await cell(page, 3).click();
  await expect(page.getByRole("status")).toContainText(
    "Index 3 is 3 away, but index 0 allows at most 2.",
  );
  await cell(page, 2).click();
  await button("Undo").click();
  await cell(page, 0).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter", "End", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText(
    "You took 3 jumps, but 2 would do. The jump from 0 to 1 is the first",
  );
  await expect(page.getByText("A shortest path")).toBeVisible();

  await button("Next array").click();
  await expect(page).toHaveURL(/seed=1&round=2/);
  await button("It can't be done").click();
  await expect(page.getByRole("status")).toContainText("It can be done");
});

test("a fresh exercise puts its seed in the link", async ({ page, open }) => {
  await open("view=practise");
  await expect(page).toHaveURL(/seed=\d+/);
  const array = await page.locator(".stage").getAttribute("aria-label");
  await page.reload();
  await expect(page.locator(".stage")).toHaveAttribute("aria-label", array);
});

test("Predict gives the reason for a wrong answer, with the real numbers", async ({
  page,
  open,
  button,
}) => {
  await open("view=practise&mode=predict&algorithm=greedy&seed=1&round=1");
  await cell(page, 1).click();
  await expect(page.getByRole("status")).toContainText(
    "Index 1 is too near. The answer is index 2. Index 0 can jump up to 2, as far as index 2.",
  );
  await button("Next question").click();
  await cell(page, 2).click();
  await expect(page.getByRole("status")).toContainText("Right.");
});

test("Predict can be played through for every solver", async ({ page, follow, button }) => {
  for (const algorithm of SOLVERS) {
    await follow(`view=practise&mode=predict&algorithm=${algorithm}&seed=1&round=5`);
    await cell(page, 0).click();
    while (await button("Next question").isVisible()) {
      await button("Next question").click();
      await cell(page, 0).click();
    }
    await expect(page.getByText(/\d of \d right/)).toBeVisible();
  }
});

test("a mistake is broken by the learner's array, and then runs beside a right solver", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("view=mistakes&mistake=biggest-value");
  const UNSEEN = "rgba(0, 0, 0, 0)";
  await expect(player.locator(".fault .source")).toHaveCSS("text-decoration-color", UNSEEN);
  const tryArray = async (text) => {
    await page.getByLabel("Find an array").fill(text);
    await button("Try it").click();
    return page.getByRole("status");
  };
  await expect(await tryArray("1,1,0")).toContainText("returns 2, which is right");
  await expect(await tryArray("0,1")).toContainText("problem 45 promises");
  await expect(await tryArray("2,x")).toContainText("“x”");
  await expect(await tryArray("2,1,1,0")).toContainText("it returns 3, and the right answer is 2");
  await expect(player).toContainText("Wrong solution");
  await expect(player.locator(".fault")).toHaveText("if nums[j] > nums[best]:");
  await expect(player.locator(".fault .source")).not.toHaveCSS("text-decoration-color", UNSEEN);
  await expect(player.locator(".stage")).toBeInViewport({ ratio: 1 });
  await expect(player.getByRole("button", { name: "Next" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".diff del")).toHaveText("if nums[j] > nums[best]:");
  await expect(page.locator(".diff ins")).toHaveText("if j + nums[j] > best + nums[best]:");
  await expect(page.locator("jump-game").last()).toHaveJSProperty("algorithm", "bfs");
  await player.getByLabel("Language").selectOption("Java");
  await expect(page.locator(".diff ins")).toContainText("(long)");
  expect(await page.locator(".diff").evaluate((diff) => diff.scrollWidth - diff.clientWidth)).toBe(
    0,
  );

  await page.getByLabel("Wrong solution").selectOption("any-zero");
  await button("Hint").click();
  await button("Show me one").click();
  await expect(page).toHaveURL(/mistake=any-zero&nums=2,0,0/);
});

test("Present fills the screen, and the clicker reveals a sentence before it steps", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("algorithm=dp");
  await button("Present").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await page.getByLabel("Hide each sentence").check();
  await page.keyboard.press("PageDown");
  await expect(player.locator(".sentence p")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(player.locator(".sentence p")).toBeVisible();
  await expect(player).toHaveJSProperty("step", 1);
  await page.keyboard.press("PageUp");
  await expect(player).toHaveJSProperty("step", 0);
  await expect(button("Next")).toBeInViewport({ ratio: 1 });
  await button("Exit").click();
  await expect(player.locator(".sentence p")).toBeVisible();
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("the worksheet is blank, and its key is a separate sheet for the same arrays", async ({
  page,
  open,
  button,
}) => {
  await open("view=worksheet&seed=3");
  const row = (name) =>
    page
      .getByRole("row", { name: new RegExp(`^${name}`) })
      .first()
      .getByRole("cell")
      .allInnerTexts();
  const nums = await row("nums");
  expect((await page.locator(".answer").allInnerTexts()).join("")).toBe("");
  await button("Answer key").click();
  expect([await row("nums"), nums.join()]).toEqual([nums, "2,3,1,0,1,0,3,4"]);
  expect((await row("longest")).join()).toBe("2,4,4,4,5,5,5,");
  // The DP's array is 2, 1, 3, 3, 2, 0, 2, which has two shortest paths.
  await expect(page.getByText("A shortest path").first()).toContainText(/0 → 2 → [34] → 6/);
});

test("every link in the teaching plan opens without complaint", async ({ page, follow }) => {
  const hashes = Array.from(
    readFileSync(inRoot("docs/teaching.md"), "utf8").matchAll(/#(view=[^)\s`]+)/g),
    ([, hash]) => hash,
  );
  expect(hashes.length).toBeGreaterThan(8);
  for (const hash of hashes) {
    await follow(hash);
    await expect(page.getByRole("alert"), hash).toHaveCount(0);
  }
});
