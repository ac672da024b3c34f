/** In Check, each draft, verdict and run stays with what it belongs to. */
import { deflateSync } from "node:zlib";
import JSZip from "jszip";
import { downloaded, expect, shared, test } from "./fixtures.js";
import { LEAKING } from "./leaking.js";

const VIEW = "view=check&code=javascript";
const CAN_JUMP = `function canJump(nums) {
  let far = 0;
  for (let i = 0; i <= far && i < nums.length; i++) far = Math.max(far, i + nums[i]);
  return far >= nums.length - 1;
}`;
const ANY_ZERO =
  "function canJump(nums) {\n  for (const n of nums) if (!n) return false;\n  return true;\n}";
const MAX_RESULT = "function maxResult(nums, k) {\n  return nums[0];\n}";

const source = (code) => `source=${deflateSync(code).toString("base64url")}`;
const problem = (page) => page.getByRole("combobox", { name: "Problem" });

/** Keeps the checker from loading, until the function that this gives is called. */
async function holdChecker(page, file) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(new RegExp(`/${file}-[\\w-]+\\.js`), (route) =>
    released.then(() => route.continue()),
  );
  return release;
}

test("the right solver's run is shared at its step", async ({ page, open, button, editor }) => {
  await open(VIEW);
  await editor.fill(ANY_ZERO);
  await button("Check").click();
  await button("The right solver").click();
  await button("Next").click();
  const shown = page.locator("jump-game").filter({ visible: true });
  const { say } = await shown.evaluate(({ frame }) => frame);
  await open((await shared(page)).hash);
  await expect(shown.locator(".sentence")).toContainText(say);
  await expect(shown).toHaveJSProperty("step", 1);
  await expect(page.locator("iframe")).toHaveCount(0);
  await button("Your code").click();
  await expect(shown.locator(".lines")).toContainText("if (!n) return false");
});

test("a failure that needs an earlier call is shared with that call", async ({
  page,
  open,
  button,
  editor,
  player,
}) => {
  await open(VIEW);
  await editor.fill(LEAKING);
  await button("Check").click();
  await expect(page.getByText("It starts with what the earlier call left behind")).toBeVisible();
  await expect(player.locator(".sentence")).toContainText("It returns");
  const { say } = await player.evaluate(({ frame }) => frame);
  expect(say).not.toContain("which is right");
  await open((await shared(page)).hash);
  await button("Watch it run").click();
  await expect.poll(() => player.evaluate(({ frame }) => frame?.say)).toBe(say);
});

test("Share says that Python can't run in the offline file, which holds even long code", async ({
  page,
  open,
  button,
  editor,
}, info) => {
  const comments = Array.from(
    { length: 1500 },
    (_, line) => `# ${(line * 2654435761).toString(36)}`,
  );
  await open(`view=check&code=python&${source(`# first\n${comments.join("\n")}`)}`);
  const { said } = await shared(page);
  expect(said).toContain("Python can't run in the offline file");
  expect(said).toContain("too long for a link");
  await button("Share").click();
  await (
    await downloaded(page, button("Save the offline file"))
  ).download.saveAs(info.outputPath("saved.html"));
  await page.goto(`file://${info.outputPath("saved.html")}`);
  await expect(editor).toContainText("# first");
});

test("a link's code stays with its problem, its step lasts, and edits to it are kept", async ({
  page,
  open,
  button,
  editor,
  player,
  field,
}) => {
  await open(`${VIEW}&nums=1,1,0,1&step=2&${source(ANY_ZERO)}`);
  await problem(page).selectOption("45");
  await expect(editor).toContainText("var jump =");
  await expect(button("Make it my draft")).toBeHidden();
  await problem(page).selectOption("55");
  await button("TypeScript").click();
  await button("JavaScript").click();
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText("Wrong");
  await expect(player).toHaveJSProperty("step", 2);
  await expect(field).toHaveValue("1, 1, 0, 1");
  await button("Use the failing array").click();
  await expect(field).toHaveValue("0");

  await editor.fill("// edited");
  await button("Back to my draft").click();
  await expect(editor).toContainText("var canJump =");
  await page.reload();
  await button("Back to the edits").click();
  await expect(editor).toHaveText("// edited");
});

test("both tabs' versions of a draft outlast the tabs", async ({
  page,
  context,
  open,
  editor,
  button,
}) => {
  await open(VIEW);
  const url = page.url();
  const other = await context.newPage();
  await other.goto(url);
  await editor.fill("// first");
  await expect(other.getByLabel("Your solution")).toHaveText("// first");
  await other.getByLabel("Your solution").fill("// second");
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  await other.close();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(editor).toHaveText("// second");
  await button("Swap to the other").click();
  await expect(editor).toHaveText("// first");
});

test("code that is undone while it is being read is not moved", async ({
  page,
  open,
  button,
  editor,
}) => {
  const release = await holdChecker(page, "prepare");
  await open(VIEW);
  await editor.fill(CAN_JUMP);
  await page.reload();
  await editor.fill(MAX_RESULT);
  await button("Check").click();
  await editor.press("ControlOrMeta+z");
  release();
  await expect(page.getByRole("status")).toContainText("edited while it was being read");
  await expect(problem(page)).toHaveValue("55");
  await expect(editor).toContainText("function canJump");
  await problem(page).selectOption("1696");
  await expect(editor).toContainText("var maxResult =");
});

test("a verdict is old after a setting changes, and is not shown under another problem", async ({
  page,
  open,
  button,
  editor,
}) => {
  const [status, release] = [page.getByRole("status"), await holdChecker(page, "judge")];
  await open(`${VIEW}&problem=45`);
  await editor.fill("function jump(nums) { return 0 }");
  await button("Check").click();
  await page.getByLabel("My judge wants -1").check();
  release();
  await expect(status).toContainText("An old verdict: a setting has changed");

  await problem(page).selectOption("55");
  await expect(status).not.toContainText("Wrong");
  await editor.fill(CAN_JUMP);
  await button("Check").click();
  await expect(status).toContainText(/^\s*Passed/);
  await editor.fill(MAX_RESULT);
  await button("Watch it run").click();
  await expect(status).toContainText("the problem was switched");
  await expect(status).not.toContainText("Passed");
});

test("characters that XML can't hold are exported as symbols", async ({
  page,
  open,
  button,
  player,
}) => {
  const code =
    'function canJump(nums) {\n  const c = "\0";\n  console.log("\\x1b[1m\\ud800");\n  throw new Error("\\x07");\n}';
  await open(`${VIEW}&nums=0&${source(code)}`);
  await button("Watch it run").click();
  await player.locator(".sentence").click();
  await player.press("End");
  await button("Share").click();
  await page.getByLabel("With the code").check();
  expect((await downloaded(page, button("Save GIF"))).bytes.subarray(0, 3).toString()).toBe("GIF");
  const deck = await JSZip.loadAsync((await downloaded(page, button("Save slides (.pptx)"))).bytes);
  const documents = await Promise.all(
    deck.file(/slides\/slide\d+\.xml$/).map((slide) => slide.async("string")),
  );
  documents.push(String((await downloaded(page, button("Save SVG"))).bytes));
  expect(documents.join()).toContain("␀");
  expect(documents.join()).not.toContain("parsererror");
  const isMalformed = (text) =>
    !!new DOMParser().parseFromString(text, "text/xml").querySelector("parsererror");
  for (const text of documents) expect(await page.evaluate(isMalformed, text)).toBe(false);
});
