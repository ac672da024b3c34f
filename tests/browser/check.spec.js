/** The Check view itself. Its verdicts are tested in every browser, in `tests/engines`. */
import { expect, test } from "./fixtures.js";

test("a draft is kept for each problem and language, and never runs by itself", async ({
  page,
  open,
  editor,
}) => {
  await open("view=check&problem=55&code=javascript");
  await editor.fill("while (true) {}");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("45");
  await expect(editor).toContainText("var jump =");
  await editor.fill("// forty-five");
  await page.reload();
  await expect(editor).toHaveText("// forty-five");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("55");
  await expect(editor).toHaveText("while (true) {}");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a draft stored under its released key opens", async ({ page, open, editor }) => {
  await page.addInitScript(
    () =>
      location.protocol === "http:" && localStorage.setItem("jump-game:draft:45:python", "# mine"),
  );
  await open("view=check&problem=45&code=python");
  await expect(editor).toHaveText("# mine");
});

test("it works where storage is blocked", async ({ page, open, button, editor }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(globalThis, area, { get: refuse });
  });
  await open("view=check&code=javascript");
  await editor.fill("const canJump = () => true");
  await expect(page.getByText("a reload will lose the draft")).toBeVisible();
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText("[0,0]");
});

test("a wrong verdict shows the player, its output as text, and a link to the mistake", async ({
  page,
  open,
  player,
  button,
  editor,
}) => {
  await open("view=check&code=javascript");
  await editor.fill(
    `function canJump(nums) { console.log("<img src=x>", nums); return !nums.slice(0, -1).includes(0) }`,
  );
  await button("Check").click();
  await expect(page.getByRole("status").locator("pre")).toHaveText("<img src=x> [2,0,0]");
  await expect(player).toHaveJSProperty("nums", [2, 0, 0]);
  await expect(player).toContainText("It returns false, but the right answer is true.");
  await expect(player.locator("pre")).toHaveText("<img src=x> [2,0,0]");
  await page.getByRole("link", { name: "Any zero blocks" }).click();
  await expect(page.getByRole("status")).toContainText("Broken. On [2,0,0]");
});

test("code under the wrong language and problem moves, and both drafts are kept", async ({
  page,
  open,
  button,
  editor,
}) => {
  await open("view=check&problem=45&code=typescript");
  await editor.fill("// TypeScript for 45");
  await open("view=check&problem=55&code=javascript");
  await editor.fill("// JavaScript for 55");
  await editor.fill("function jump(nums: number[]) { return nums.length - 1 }");
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText(
    /language was switched[^]*problem was switched/,
  );
  await expect(page).toHaveURL(/problem=45&code=typescript/);
  await page.reload();
  await expect(editor).toContainText("function jump");
  await button("Swap to the earlier").click();
  await expect(editor).toHaveText("// TypeScript for 45");
  await open("view=check&problem=55&code=javascript");
  await expect(editor).toHaveText("// JavaScript for 55");
});

test("the learner chooses the function, and whether their judge wants -1", async ({
  page,
  open,
  button,
  editor,
}) => {
  const status = page.getByRole("status");
  await open("view=check&problem=45&code=javascript");
  await editor.fill("const minJumps = (nums) => nums.length - 1;\nconst jumpAgain = (nums) => 7;");
  await button("Check").click();
  await expect(status).toContainText(/\[0,0\][^]*minJumps on line 1 was\s+checked/);
  await page.getByLabel("My judge wants -1").uncheck();
  await expect(status).toContainText("[2,0,0]");
  await page.getByLabel("Function to check").selectOption("jumpAgain, line 2");
  await expect(status).toContainText("Your answer is 7");
  await expect(page).toHaveURL(/function=jumpAgain&minus1=off/);
});

test("Python is fetched when first checked, with progress, and a run can be stopped", async ({
  page,
  open,
  button,
  editor,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let fetches = 0;
  await page.route("**/pyodide.asm.wasm", async (route) => {
    fetches++;
    await held;
    await route.continue();
  });
  await open("view=check&code=python");
  await editor.fill("def canJump(nums):\n    while True: pass");
  expect(fetches).toBe(0);
  await button("Check").click();
  await expect(page.getByRole("progressbar", { name: "Loading Python" })).toBeVisible();
  release();
  await expect(page.getByRole("status")).toContainText("Starting Python");
  await button("Stop").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");

  await editor.fill("def canJump(nums): return True");
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText("[0,0]", { timeout: 60_000 });
  expect(fetches).toBe(1);
});

test("other languages get arrays for LeetCode's test box", async ({
  page,
  context,
  open,
  button,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("view=check&problem=45");
  await expect(page.getByRole("row").last()).toContainText(/\[1\]\*1100\s*1099/);
  await button("Copy the arrays").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^\[0\]\s+(\[[\d,]+\]\s+){5}\[(1,){1099}1\]$/);
});
