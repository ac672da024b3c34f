/** The lesson and Mistakes in a lecture: Present, the deck, and wrong solvers in Watch and Compare. */
import JSZip from "jszip";
import { PHONE, cell, downloaded, expect, part, shared, test, violationsIn } from "./fixtures.js";

test("one clicker goes through the whole lesson and back, and answers nothing for the teacher", async ({
  page,
  open,
  button,
}) => {
  await open("view=lesson");
  await button("Present").click();
  const stops = await page.evaluate(async () => {
    const shown = () => document.querySelector("article > .shown");
    const press = async (key) => {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
      );
      await new Promise(requestAnimationFrame);
      const figure = shown().querySelector("jump-game, jump-proof");
      await figure?.ready;
      // A part that has just been shown must measure its width.
      if (document.documentElement.scrollHeight > innerHeight)
        await new Promise(requestAnimationFrame);
      const fits = document.documentElement.scrollHeight <= innerHeight;
      const isLast = !!figure && figure.step === figure.length - 1;
      return {
        part: shown().number,
        isLast,
        fits,
        isExplained: !!shown().querySelector(".explanation"),
      };
    };
    const all = [];
    while (all.length < 300 && all.at(-1)?.part !== 10) all.push(await press("PageDown"));
    return [...all, await press("PageUp")];
  });
  const partsWith = (name) => [
    ...new Set(stops.filter((stop) => stop[name]).map(({ part }) => part)),
  ];
  expect(partsWith("part")).toEqual([1, 2, 11, 3, 4, 5, 6, 7, 12, 8, 9, 13, 14, 10]);
  expect(partsWith("isExplained")).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(partsWith("isLast")).toEqual([2, 11, 4, 5, 6, 7, 12, 8, 9, 13, 14]);
  expect(stops.filter(({ fits }) => !fits)).toEqual([]);
  expect(stops.at(-1)).toMatchObject({ part: 14, isLast: true });
  expect(await violationsIn(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await expect(
    page.getByRole("heading", { name: "Try the same on a wrong rule" }),
  ).toBeInViewport();
  await expect(page.locator(".question [aria-pressed=true], .explanation")).toHaveCount(0);
});

test("a path in the lesson is stored and shared, and a link's leaves the reader's alone", async ({
  page,
  open,
  button,
}) => {
  await open("view=lesson&part=14");
  const figure = part(page, "Try the same on a wrong rule");
  const proof = figure.locator("jump-proof");
  await expect(figure.getByRole("heading")).toBeInViewport();
  await cell(figure, 2).click();
  await figure.getByLabel("What to test").selectOption("biggest-value");
  await page.reload();
  await expect(proof).toHaveJSProperty("path", [0, 2]);
  expect((await shared(page)).hash).toContain("part=14&algorithm=biggest-value&path=0,2");

  await open("view=lesson&part=14&nums=3,1,5,1,1,1,1,0&path=0,2,7&step=1");
  await expect(proof).toContainText("the argument breaks at jump 1");
  await button("Back to mine").click();
  await expect(proof).toHaveJSProperty("algorithm", "biggest-value");
  await figure.getByRole("textbox").fill("1,1,1");
  await expect(proof).toHaveJSProperty("path", [0]);
});

test("the lesson saves as one deck, with code that can be projected", async ({
  page,
  open,
  button,
}) => {
  await open("view=lesson");
  await button("Share").click();
  const deck = await JSZip.loadAsync(
    (await downloaded(page, button("Save the lesson as slides"))).bytes,
  );
  const slides = await Promise.all(
    deck.file(/slides\/slide\d+\.xml$/).map((slide) => slide.async("string")),
  );
  const words = slides.join("").replace(/<[^>]*>/g, "");
  const headings = await page.locator("article :is(h2, h3)").allInnerTexts();
  for (const heading of headings) expect(words).toContain(heading.replace(/^\d+ /, ""));
  expect(words).toContain("So every exchange is legal");
  expect(words).toContain("The answer is 50,005,000.");
  const code = slides.filter((slide) => slide.includes("Courier New"));
  const sizes = code.flatMap((slide) =>
    [...slide.matchAll(/<a:rPr[^>]* sz="(\d+)"/g)].map(([, size]) => size / 100),
  );
  expect(code.length).toBeGreaterThanOrEqual(6);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});

test("in Mistakes a clicker steps a run, breaks it, and goes on to the next", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("view=mistakes&mistake=last-cell");
  await button("Present").click();
  for (const shown of [/Broken\. On \[0\]/, /every jump as long/]) {
    await page.keyboard.press("End");
    await page.keyboard.press("PageDown");
    await expect(page.locator(".challenge")).toContainText(shown);
    await expect(player).toHaveJSProperty("step", 0);
    await expect(player.getByRole("button", { name: "Next" })).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press("PageUp");
  await expect(player).toContainText("It returns 1, but the right answer is 0.");
  await expect(page.getByText("0 of 9 broken")).toBeVisible();
});

test("a mistake with a parameter takes it from the text or the link, and says which it used", async ({
  page,
  open,
  button,
}) => {
  await open("view=mistakes&mistake=1696-best-next&nums=0,1,2&k=2");
  await expect(page.getByRole("status")).toContainText("Broken. On [0,1,2], k = 2 it returns 2");
  await page.getByLabel("Find an array").fill("0 1 2 k=1");
  await button("Try it").click();
  await page.reload();
  await expect(page.getByRole("status")).toContainText("k = 1 it returns 3, which is right");
  await page.getByLabel("Find an array").fill("5");
  await button("Try it").click();
  await expect(page.getByRole("status")).toContainText("On [5], k = 2 it returns 5");
});

test("a mistake is watched and raced, and is marked as wrong wherever it goes", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("nums=3,1,5,1,1,1,1,0");
  await page.getByLabel("Wrong on purpose").selectOption("longest-jump");
  await expect(page).toHaveURL(/algorithm=longest-jump/);
  await page.reload();
  await expect(player).toContainText(/Wrong solution: Always the longest jump.*Why it fails/s);

  await page.setViewportSize(PHONE);
  await open("view=compare&nums=3,1,5,1,1,1,1,0");
  await page.getByLabel("Solver 1").selectOption("longest-jump");
  await page.locator("jump-race").evaluate((race) => (race.work = 99));
  const outcome =
    "“Always the longest jump” is a wrong solution. It returns 5, but the right answer is 2.";
  await expect(page.locator(".outcome")).toHaveText(outcome);
  await expect(
    page.getByRole("columnheader", { name: "Always the longest jump (wrong)" }),
  ).toBeVisible();
  await button("Share").click();
  const svg = String((await downloaded(page, button("Save SVG"))).bytes);
  for (const words of ["Wrong solution: Always the longest jump", "✓ 2 jumps", outcome])
    expect(svg).toContain(words);
  for (const [label, start] of [
    ["Save GIF", "GIF89a"],
    ["Save slides (.pptx)", "PK"],
  ])
    expect(String((await downloaded(page, button(label))).bytes.subarray(0, start.length))).toBe(
      start,
    );
});

test("the worksheet asks why, and its key has model answers", async ({ page, open, button }) => {
  await open("view=worksheet&nums=2,3,1,1,4&algorithms=furthest");
  const titles = [
    /Furthest reach/,
    /Break this rule/,
    /Carry out the exchange/,
    /Try to mix the levels/,
  ];
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(titles);
  await expect(page.locator(".model")).toHaveCount(0);
  await button("Answer key").click();
  await expect(page.locator(".model")).toContainText([
    "the right answer is 2",
    "The path is 0 → 1 → 3 → 4.",
    "cut short",
  ]);
  await page.getByLabel("Questions on why").uncheck();
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(1);
});
