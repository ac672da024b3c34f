/** The problem as the page's one subject, its pictures, and how soon the first one comes. */
import { problems } from "../support/site-wasm.js";
import {
  collecting,
  downloaded,
  expect,
  playersReady,
  shared,
  test as base,
  violationsIn,
  visit,
} from "./fixtures.js";

const test = base.extend({
  /** A page of someone else's, with the full script. */
  embed: ({ host, origin }, use) =>
    use((body) => host(`<script src="${origin}dist/jump-game-full.js"></script>${body}`)),
});

test("the chooser has one place, and holds through every view, a reload, a link and Back", async ({
  page,
  open,
  problem,
  button,
}) => {
  await open();
  await problem.selectOption("1345");
  const place = await problem.boundingBox();
  for (const name of ["Compare", "Check", "Learn", "Practise", "Mistakes", "Worksheet"]) {
    await visit(page, name);
    await expect(problem, name).toHaveValue("1345");
    expect(await problem.boundingBox(), name).toEqual(place);
  }
  await page.reload();
  await button("Rule and limits").click();
  await expect(page.locator("#statement")).toContainText(/same value.*50,000/s);
  expect(await violationsIn(page)).toEqual([]);
  expect((await shared(page)).hash).toMatch(/^view=worksheet&problem=1345&seed/);
  await problem.selectOption("45");
  await expect(page.locator("site-worksheet")).toBeVisible();
  await page.goBack();
  await expect(problem).toHaveValue("1345");
});

test("a link's solver counts before its problem, and the page says so", async ({
  page,
  open,
  problem,
}) => {
  await open("view=watch&problem=1024&algorithm=1306-bfs");
  await expect(problem).toHaveValue("1306");
  await expect(page.getByText(/problem, “1024”.*must be 1306/)).toBeVisible();
});

test("a clicker only steps, and Present is left only on purpose", async ({
  page,
  open,
  player,
  field,
  problem,
  button,
}) => {
  await open("algorithm=bfs&nums=1,0");
  await button("Present").click();
  for (const list of [problem, page.getByRole("combobox", { name: "Solver" })]) {
    await list.focus();
    for (let press = 0; press < 8; press++) await page.keyboard.press("PageDown");
  }
  expect(await player.evaluate((it) => [it.algorithm, it.length - it.step])).toEqual(["bfs", 1]);

  await button("Examples").click();
  await page.keyboard.press("Escape");
  await field.fill("nums = [1,-2,3], k = 2");
  await button("Open it as 1696").click();
  await expect(problem).toHaveValue("1696");
  await problem.selectOption("1326");
  await button("Open reach as problem 45").click();
  await expect(problem).toHaveValue("45");
  await expect(button("Exit")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button("Exit")).toBeHidden();
});

test("an element shows its parameters, and an editable one lets them be changed", async ({
  page,
  embed,
}) => {
  const input = 'nums="1,-4,-2,5" params="k=2"';
  await embed(`${collecting("jump-edit", "edits")}
    <jump-game algorithm="1696-deque" ${input}></jump-game>
    <jump-race algorithms="1696-dp,1696-deque" ${input}></jump-race>
    <jump-game algorithm="1696-deque" ${input} editable></jump-game>`);
  for (const name of ["jump-game", "jump-race"])
    await expect(page.locator(name).first().getByText("k = 2").first()).toBeVisible();
  await page.getByRole("spinbutton", { name: "k", exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => page.evaluate("edits.at(-1)"))
    .toEqual({ nums: [1, -4, -2, 5], params: { k: 3 } });
});

test("an element says what it can't use", async ({ page, embed }) => {
  await embed(`<jump-play nums="0110100010"></jump-play>
    <jump-play problem="1871" nums="0,1,0"></jump-play>
    <jump-game nums="2,1,0" params="k=2"></jump-game>`);
  const [bits, later] = await page.locator("jump-play").all();
  await expect(bits.getByRole("alert")).toContainText("string of 0s and 1s");
  await expect(later.getByRole("alert")).toContainText("1871");
  await expect(page.getByText("This problem has no parameters")).toBeVisible();
});

test("Compare's words and chart are about the input on screen", async ({ page, open }) => {
  await open("view=compare&algorithms=table,bfs&nums=1,1,1,1,1&work=99");
  await expect(page.locator(".outcome")).toContainText("2.5 times the work");
  await open("view=compare&problem=1696");
  await page.getByRole("spinbutton", { name: "k", exact: true }).fill("2");
  await page.getByRole("spinbutton", { name: "Number of cells" }).fill("40");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/n=40&k=2/);
  await expect(page.locator("site-growth")).toContainText("k = 2");
});

test("the picture, the sentence and the current line fit a small laptop", async ({
  page,
  follow,
  player,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const { id } of problems().flatMap(({ solvers }) => solvers)) {
    await follow(`algorithm=${id}&step=5`);
    for (const part of [".stage", ".sentence", ".line[aria-current=step]"])
      await expect(player.locator(part).first(), `${id} ${part}`).toBeInViewport({ ratio: 0.98 });
  }
});

test("each inset is in words for a screen reader, and in the saved picture", async ({
  page,
  follow,
  player,
  button,
}) => {
  for (const [link, words] of [
    ["1306-bfs&nums=4,2,3,0,3,1,2&start=5&step=3", /queue, from the front: 4, 6/],
    ["1345-bfs&nums=7,1,7&step=3", /7.*0, 2/],
    ["memo&nums=2,3,1,1,4&step=2", /Calls under way: go\(0\), go\(1\)/],
    ["1024-levels&nums=0,2;1,5&time=5&step=1", /clip 0: 0 to 2/],
  ]) {
    await follow(`algorithm=${link}`);
    await expect(player.locator(".unseen").filter({ hasText: words })).toHaveCount(1);
    await button("Share").click();
    expect(String((await downloaded(page, button("Save SVG"))).bytes)).toMatch(words);
    await button("Close").click();
  }
});

test("the frame needs no script, and the rest is fetched when it is wanted", async ({
  page,
  origin,
  player,
}) => {
  const fetched = [];
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/*.js", async (route) => {
    fetched.push(/assets\/([a-z]+)/.exec(route.request().url())?.[1]);
    await isReleased;
    await route.continue();
  });
  await page.goto(`${origin}dist/index.html`, { waitUntil: "commit" });
  await expect(page.locator("#frame").getByText("Compare")).toBeVisible();
  release();
  await player.waitFor();
  await playersReady(page);
  expect(fetched).toContain("core");
  expect(fetched.filter((name) => /^(solvers|full|site|lesson|check|compare)$/.test(name))).toEqual(
    [],
  );

  await page.route("**/assets/lesson-*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await expect(player).toBeVisible();
});
