import { expect, test } from "./fixtures.js";

const firstInView = (player) => player.evaluate((player) => player.frame.scene.first);

test("any of 50 million steps is reached by number, and by row", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("algorithm=dp&pattern=ones&n=10000");
  await page.getByLabel("Go to step").fill("40000000");
  await page.keyboard.press("Enter");
  await expect(player).toContainText("row 8943 of 9999");
  await button("Later row").click();
  expect(await player.evaluate(({ frame }) => frame.vars)).toMatchObject({ i: 8944, j: 0 });
  await button("Earlier row").click();
  expect(await player.evaluate(({ frame }) => frame.vars)).toMatchObject({ i: 8943, j: 0 });
  await expect(page).toHaveURL(/pattern=ones&n=10000&step=\d+&code=python$/);
});

test("the fastest speed plays the whole run in ten seconds", async ({
  page,
  open,
  player,
  button,
}) => {
  await page.clock.install();
  await open("algorithm=dp&pattern=ones&n=1000");
  await page.getByLabel("Speed").selectOption({ label: "All in 10 s" });
  await page.clock.pauseAt(Date.now() + 60_000);
  await button("Play").click();
  const pass = async (seconds) => {
    for (let half = 0; half < seconds * 2; half++) await page.clock.fastForward(500);
  };
  await pass(9);
  await expect(player).toHaveJSProperty("paused", false);
  await pass(1.5);
  await expect(player).toHaveJSProperty("step", 500_501);
});

test("a million cells draw only a window, which follows and can be panned", async ({
  page,
  open,
  player,
  field,
  button,
}) => {
  await open("algorithm=greedy&pattern=leap&n=1000000&step=1");
  await expect(field).toHaveValue(/^1,000,000 cells/);
  await expect(player.getByText(/^to \d+–999999 →$/)).toBeVisible();
  expect(await player.locator("*").count()).toBeLessThan(500);

  await page.getByLabel("Cells in view").fill("500000");
  await button("Next").click();
  expect(await firstInView(player)).toBe(500_000);
  await button("Follow the action").click();
  expect(await firstInView(player)).toBe(0);
  await button("Last step").click();
  expect(await firstInView(player)).toBeGreaterThan(999_900);
});

test("the rule of the game gives way to a long array's buttons", async ({ page, open, button }) => {
  const rule = page.getByText("Get from the first cell to the flag");
  await open();
  await expect(rule).toBeVisible();
  await open("pattern=ones&n=10000");
  await page.getByLabel("Cells in view").fill("500");
  await expect(button("Follow the action")).toBeVisible();
  await expect(rule).toBeHidden();
});

test("long preparation shows progress, and new input cancels it", async ({
  page,
  open,
  player,
  field,
  button,
}) => {
  await open("algorithm=bfs&pattern=ones&n=30000");
  const slow = await page.context().newCDPSession(page);
  await slow.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await button("DP").click();
  await expect(page.getByRole("progressbar", { name: "Preparing" })).toBeVisible();
  await field.fill("1,1,0");
  await expect(player).toHaveJSProperty("length", 8);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("past a solver's limit the refusal names it, and another solver still runs", async ({
  page,
  open,
  player,
}) => {
  await open("algorithm=dp&pattern=ones&n=30001");
  await expect(page.getByRole("alert")).toContainText("the limit for DP is 30,000");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("55");
  await expect(player).toHaveJSProperty("length", 30_003);
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("Compare", () => {
  const tally = (page, name) => page.getByRole("group", { name, exact: true }).locator(".tally b");

  test("one clock drives both, and BFS finishes while the DP has barely begun", async ({
    page,
    open,
  }) => {
    await open("view=compare");
    await expect(page.getByLabel("Pattern")).toHaveValue("descending");
    await page.getByRole("slider", { name: "Step" }).fill("40");
    await expect(tally(page, "DP")).toHaveText("40");
    await expect(tally(page, "BFS levels")).toHaveText("29");
    await expect(page).toHaveURL(/algorithms=dp,bfs&pattern=descending&n=30&work=40$/);

    await page.getByRole("group", { name: /^Race on 30 cells/ }).press("End");
    await expect(tally(page, "DP")).toHaveText("465");
    await expect(
      page.getByText("The answers agree: the end can be reached, in 2 jumps."),
    ).toBeVisible();
  });

  test("a race has two or three different solvers", async ({ page, open }) => {
    const racing = page.locator(".lane .name b");
    await open("view=compare");
    await page.getByLabel("Solver 1").selectOption("bfs");
    await expect(racing).toHaveText([/^BFS levels/, /^DP/]);
    await expect(page.getByLabel("Solver 3").locator("[value=dp]")).toHaveCount(0);
    await page.getByLabel("Solver 3").selectOption("goal");
    await expect(racing).toHaveText([/^BFS levels/, /^DP/, /^Moving goal/]);
    await page.getByLabel("Solver 3").selectOption("No third");
    await expect(page).toHaveURL(/algorithms=bfs,dp&/);
  });

  test("the growth chart comes from real runs, on either scale", async ({ page, open, button }) => {
    await open("view=compare&algorithms=dp,queue,greedy");
    await expect(page.getByRole("row", { name: /^10,000/ })).toContainText(
      /50,005,000.*49,995,002.*10,000/s,
      { timeout: 60_000 },
    );
    const line = page.locator(".series-0 polyline").first();
    const linear = await line.getAttribute("points");
    await button("Log").click();
    await expect(line).not.toHaveAttribute("points", linear);
  });

  test("the chart names lines that coincide, and explains a dip", async ({ page, open }) => {
    await open("view=compare&algorithms=bfs,sweep&pattern=zeros&n=100&seed=3");
    await expect(
      page.getByText("BFS levels and One loop greedy lie on the same line"),
    ).toBeVisible();
    await expect(page.getByText(/early dead end.*4,000 cells \(at index 1\)/)).toBeVisible();
    await open("view=compare&algorithms=dp,bfs&pattern=ones&n=10");
    await expect(page.getByRole("row", { name: /^10,000/ })).toContainText("50,005,000");
    await expect(page.getByText(/same line|dead end/)).toBeHidden();
  });

  test("past the DP's limit the linear solver still runs", async ({ page, open }) => {
    await open("view=compare&pattern=ones&n=100000&work=500");
    await expect(page.getByRole("alert")).toContainText("30,000");
    await expect(tally(page, "BFS levels")).toHaveText("500");
  });
});
