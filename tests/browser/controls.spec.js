/** Controls do what the user meant, whatever was done just before. */
import { cell, expect, test } from "./fixtures.js";

test("Go to step is left alone while it is typed in during play", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("algorithm=dp&pattern=ones&n=200");
  await page.getByLabel("Speed").selectOption("10");
  await button("Play").click();
  await page.getByLabel("Go to step").selectText();
  for (const digit of "500") {
    const before = await player.evaluate(({ step }) => step);
    await expect(player).not.toHaveJSProperty("step", before);
    await page.keyboard.press(digit);
  }
  await page.keyboard.press("Enter");
  await expect(player).toHaveJSProperty("step", 500);
  await page.getByLabel("Go to step").fill("");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Go to step")).toHaveValue("500");
});

test("an edited cell stays in view, and then the picture follows the run again", async ({
  page,
  open,
  player,
  button,
}) => {
  const first = () => player.evaluate(({ frame }) => frame.scene.first);
  await open("algorithm=greedy&pattern=ones&n=300&step=200");
  const before = await first();
  await page.getByRole("spinbutton", { name: "Cell 197" }).press("0");
  await expect(player).toHaveJSProperty("length", 201);
  await page.keyboard.press("1");
  await expect(player).toHaveJSProperty("step", 301);
  expect(await first()).toBe(before);
  await button("Back").click();
  expect(await first()).toBeGreaterThan(270);
  await expect(page).not.toHaveURL(/pan=/);
});

test("a speed chosen for one run suits the next", async ({ page, open, field, player }) => {
  const chosen = page.getByLabel("Speed").locator(":checked");
  await open("algorithm=dp&pattern=ones&n=1000");
  await page.getByLabel("Speed").selectOption({ label: "All in 10 s" });
  await page.getByRole("button", { name: "One loop greedy" }).click();
  await expect(player).toHaveJSProperty("speed", 100);
  await expect(chosen).toHaveText("All in 10 s");
  await field.fill("1,1,0");
  await expect(player).toHaveJSProperty("speed", 1);
});

test("a loop's rest doesn't grow when the player is slowed", async ({ page, host, player }) => {
  await page.clock.install();
  await host(`<script src="/dist/jump-game.js"></script><jump-game loop speed="100"></jump-game>`);
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.evaluate((player) => player.play());
  await expect
    .poll(async () => (await page.clock.runFor(100), player.evaluate(({ step }) => step)))
    .toBe(5);
  await player.evaluate((player) => (player.speed = 1));
  await page.clock.runFor(3800);
  await expect(player).toHaveJSProperty("step", 0);
});

for (const view of ["watch", "compare"]) {
  test(`in ${view}, Space plays after anything is clicked`, async ({ page, open, button }) => {
    await open(`view=${view}`);
    for (const names of [
      ["Examples", "A zero that is jumped over"],
      ...(view === "watch" ? [["One loop greedy"]] : []),
      ["Back"],
      ["Share", "Close"],
    ]) {
      for (const name of names) await button(name).click({ force: true });
      await page.keyboard.press("Space");
      await expect(button("Pause"), names.join()).toBeVisible();
      await page.keyboard.press("Space");
      await expect(button("Play")).toBeVisible();
    }
  });
}

test("a button reached by keyboard keeps the focus, and Space", async ({
  page,
  open,
  player,
  button,
}) => {
  await open();
  await button("Next").press("Space");
  await page.keyboard.press("Space");
  await expect(player).toHaveJSProperty("step", 2);
  await expect(player).toHaveJSProperty("paused", true);
});

test("in Present, the arrows work after a tick, and Next reveals before it steps", async ({
  page,
  open,
  player,
  button,
}) => {
  const sentence = player.locator(".sentence p");
  await open("algorithm=greedy&nums=1,0");
  await button("Present").click();
  await page.getByLabel("Hide each sentence").press("Space");
  await page.keyboard.press("ArrowRight");
  for (const step of [1, 2, 3]) {
    await expect(sentence).toBeHidden();
    await button("Next").click();
    await expect(sentence).toBeVisible();
    await expect(player).toHaveJSProperty("step", step);
    if (step < 3) await button("Next").click();
  }
});

test("in Practise, the arrows work at once", async ({ page, open }) => {
  for (const mode of ["play", "predict"]) {
    await open(`view=practise&mode=${mode}&seed=1&round=1`);
    await page.keyboard.press("ArrowRight");
    await expect(cell(page, 1)).toBeFocused();
  }
});

test("a double click gives nothing away, and undoes nothing", async ({ page, open, button }) => {
  await open("view=mistakes");
  await button("Hint").dblclick();
  await expect(button("Show me one")).toBeVisible();
  await expect(page.getByLabel("Find an array")).toHaveValue("");

  await open("view=practise&seed=1&round=1");
  await button("It can't be done").dblclick();
  await expect(page.getByRole("status")).toContainText("It can be done");
  await button("Next array").dblclick();
  await expect(page.getByRole("heading")).toHaveText("Round 2");
  await expect(page.getByRole("status")).toContainText("You are on index 0");
});
