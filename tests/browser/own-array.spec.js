/** The user's array and text last through whatever is done halfway. */
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/shell.js";
import { downloaded, dragCell, dropFile, expect, holdStorage, test, visit } from "./fixtures.js";

const column = (cells, value = 7) => `${value}\n`.repeat(cells);

for (const place of ["the site", "the offline file"]) {
  test(`in ${place}, a million cells last through other views, Back and a reload`, async ({
    page,
    open,
    field,
    player,
  }) => {
    if (place === "the site") await open();
    else await page.goto(pathToFileURL(inRoot("dist/jump-game.html")).href);
    await field.waitFor();
    await dropFile(page, "long.csv", column(1e6));
    const expectItsThere = () => expect(field).toHaveValue(/^1,000,000 cells: 7, 7/);
    await expectItsThere();
    await visit(page, "Learn");
    await page.reload();
    await page.goBack();
    await expectItsThere();
    await visit(page, "Compare");
    await expectItsThere();
    await visit(page, "Watch");
    await page.reload();
    await expect.poll(() => player.evaluate(({ frame }) => frame?.scene.size)).toBe(1e6);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("a saved offline file keeps its long array through a reload", async ({
  page,
  open,
  field,
  button,
}, info) => {
  await open();
  await dropFile(page, "long.csv", column(200_000));
  await expect(field).toHaveValue(/^200,000 cells/);
  await button("Share").click();
  const { download } = await downloaded(page, button("Save the offline file"));
  await download.saveAs(info.outputPath("saved.html"));
  await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
  await button("Next").click();
  await expect(page).toHaveURL(/kept=200000-/);
  await page.reload();
  await expect(field).toHaveValue(/^200,000 cells/);
});

test.describe("while storage is slow", () => {
  test("a long array shows only once a reload would keep it", async ({ page, open, field }) => {
    await open("nums=1,0");
    const release = await holdStorage(page);
    await dropFile(page, "long.csv", column(9000));
    await expect(page.getByRole("progressbar", { name: "Reading" })).toBeVisible();
    await expect(field).toHaveValue("1, 0");
    await release();
    await expect(field).toHaveValue(/^9,000 cells/);
    await page.reload();
    await expect(field).toHaveValue(/^9,000 cells/);
  });

  test("a reload just after a cell edit keeps the edit", async ({ page, open, field }) => {
    const raise = () => page.getByRole("spinbutton", { name: "Cell 0" }).press("ArrowUp");
    await open();
    await dropFile(page, "long.csv", column(9000));
    await expect(field).toHaveValue(/^9,000 cells/);
    const release = await holdStorage(page);
    await raise();
    await raise();
    await page.reload();
    await release();
    await expect(field).toHaveValue(/^9,000 cells: 9, 7/);
  });

  test("a link keeps its long text until the array is stored", async ({ page, open, button }) => {
    await open();
    const release = await holdStorage(page);
    await open(`nums=${"7,".repeat(9000)}0`);
    await button("Next").click();
    await expect(page.getByLabel("Go to step")).toHaveValue("1");
    expect(page.url()).toContain("#nums=7,7");
    await release();
    await expect(page).toHaveURL(/kept=9001-.*step=1/);
  });
});

test("Watch and Compare share the array, and the one before is an Undo away", async ({
  page,
  open,
  field,
  button,
}) => {
  await open();
  await dropFile(page, "first.csv", column(9000));
  await button("Next").click();
  await visit(page, "Compare");
  await dropFile(page, "second.csv", column(8000, 5));
  await expect(field).toHaveValue(/^8,000 cells/);
  await page.goBack();
  await expect(page).toHaveURL(/view=watch.*kept=8000-.*step=0/);
  await expect(field).toHaveValue(/^8,000 cells/);
  await page.reload();
  await button("Undo").click();
  await expect(field).toHaveValue(/^9,000 cells/);
  await visit(page, "Compare");
  await expect(field).toHaveValue(/^9,000 cells/);
});

test("a link shows its own array, and leaves the user's alone", async ({
  page,
  open,
  field,
  player,
  button,
}) => {
  await open();
  await field.fill("5,5,5");
  for (const [hash, text] of [
    ["nums=1,0", /^1, 0$/],
    ["step=4", /^2, 3, 1, 1, 2/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect(field).toHaveValue(text);
    await page.reload();
    await expect(field).toHaveValue(text);
    await page.goBack();
    await expect(field).toHaveValue("5, 5, 5");
  }
  await page.evaluate(() => (location.hash = "view=compare&nums=1,0"));
  await visit(page, "Learn");
  await open("nums=1,0");
  await button("Undo").click();
  await expect(player).toHaveJSProperty("nums", [5, 5, 5]);
  await visit(page, "Compare");
  await expect(field).toHaveValue("5, 5, 5");
});

test("an array kept by format 1 opens", async ({ page, open, player }) => {
  await page.addInitScript(
    () => location.protocol === "http:" && sessionStorage.setItem("jump-game:array", "3-77\n2,0,9"),
  );
  await open("view=watch&algorithm=bfs&kept=3-77&step=1&code=python");
  await expect(player).toHaveJSProperty("nums", [2, 0, 9]);
  await expect(player).toHaveJSProperty("step", 1);
});

test("where storage is blocked, a long array lasts until a reload, and says so", async ({
  page,
  open,
  field,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage"])
      Object.defineProperty(globalThis, name, { value: undefined });
  });
  await open();
  await dropFile(page, "long.csv", column(9000));
  await expect(page.getByText("a reload will lose it")).toBeVisible();
  await visit(page, "Learn");
  await visit(page, "Watch");
  await expect(field).toHaveValue(/^9,000 cells/);
});

test("refused text stays to be mended", async ({ page, open, field, player, button }) => {
  const expectItsThere = async () => {
    await expect(field).toHaveValue("4, 1, x");
    await expect(page.getByRole("alert")).toContainText("“x”");
  };
  await open("nums=2,3,1");
  await field.fill("4, 1, x");
  await expectItsThere();
  await page.reload();
  await expectItsThere();
  await visit(page, "Learn");
  await page.goBack();
  await expectItsThere();
  await dropFile(page, "bad.csv", "1,-5");
  await expect(page.getByRole("alert")).toContainText("“bad.csv” was refused too: “-5”");
  await expectItsThere();
  await dragCell(page, 1, 60);
  await expectItsThere();
  await expect(player).toHaveJSProperty("nums", [2, 3, 1]);

  await button("Examples").click();
  await button("A single cell").click();
  await button("Undo").click();
  await expectItsThere();
});

test("a link's refused text stays through a step and a reload", async ({
  page,
  open,
  field,
  button,
}) => {
  await open("nums=4,x");
  await button("Next").click();
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(field).toHaveValue("4,x");
});

test("typing over a summary can be undone, and redone", async ({ page, open, field, button }) => {
  await open("pattern=random&n=2000");
  await field.press("End");
  await field.pressSequentially(",3");
  await expect(page.getByText("This replaced 2,000 cells")).toBeVisible();
  await field.press("ControlOrMeta+z");
  await expect(field).toHaveValue(/^2,000 cells/);
  await button("Redo").click();
  await expect(field).toHaveValue("3");
});

test("one Undo takes back a whole slide of the size, or a whole drag", async ({
  page,
  open,
  field,
  player,
  button,
}) => {
  await open();
  await field.fill("4,0,7");
  await button("Examples").click();
  for (let nudge = 0; nudge < 3; nudge++) await page.getByLabel("Size").press("ArrowRight");
  await expect(page).toHaveURL(/pattern=random&n=10&/);
  await button("Undo").click();
  await expect(player).toHaveJSProperty("nums", [4, 0, 7]);
  await dragCell(page, 1, 60);
  await expect(field).toHaveValue("4, 4, 7");
  await button("Undo").click();
  await expect(player).toHaveJSProperty("nums", [4, 0, 7]);
});
