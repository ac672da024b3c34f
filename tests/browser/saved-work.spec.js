/** Nothing that is stored is dropped unless the user says so, and all of it can be moved as one file. */
import { cell, downloaded, dropFile, expect, part, test } from "./fixtures.js";

const CHECK = "view=check&code=javascript";

async function openFile(page, text) {
  const file = { name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("[type=file]").setInputFiles(file);
}

test("a long array's bookmark opens a year later, and the browser is asked to keep it", async ({
  page,
  open,
  field,
}) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (globalThis.wasAsked = true);
  });
  await open();
  expect(await page.evaluate(() => globalThis.wasAsked)).toBeUndefined();
  await dropFile(page, "long.csv", "7\n".repeat(9000));
  await expect(page).toHaveURL(/kept=/);
  expect(await page.evaluate(() => globalThis.wasAsked)).toBe(true);
  const bookmark = new URL(page.url()).hash.slice(1);
  await page.evaluate(() => sessionStorage.clear());
  await page.clock.setSystemTime(Date.now() + 365 * 86_400_000);
  await open("view=lesson");
  await open(bookmark);
  await expect(field).toHaveValue(/^9,000 cells/);
});

test("a file takes all work to another browser, and loses none that is there", async ({
  page,
  open,
  button,
  editor,
  field,
}) => {
  await open();
  await dropFile(page, "long.csv", "7\n".repeat(9000));
  await expect(page).toHaveURL(/kept=/);
  const bookmark = new URL(page.url()).hash.slice(1);
  await page.getByRole("spinbutton", { name: "Cell 0" }).press("ArrowUp");
  await open("view=worksheet");
  await page.getByLabel("Your own arrays").fill("4,4,4\n5,5,5");
  await open("view=lesson");
  await cell(part(page, 1), 1).click();
  await part(page, 4).getByRole("textbox").fill("1,1,1,0");
  await open("view=mistakes&mistake=any-zero");
  await page.getByLabel("Find an array").fill("2,0,1");
  await button("Try it").click();
  await open(CHECK);
  await editor.fill("// é 世界 from the file");
  await button("Saved work").click();
  const { bytes } = await downloaded(page, button("Save my work to a file"));

  await page.getByText("Choose what to delete").click();
  for (const box of await page.getByRole("dialog").getByRole("checkbox").all()) await box.check();
  await button("Delete what is ticked").click();
  await expect(page.getByText("Deleted 4 items")).toBeVisible();
  await expect(editor).toContainText("var canJump =");
  await page.evaluate(() => sessionStorage.clear());
  await open(bookmark);
  await expect(page.getByRole("alert")).toContainText("too long to fit");

  await open(CHECK);
  await editor.fill("// already here");
  await button("Saved work").click();
  await openFile(page, bytes);
  await expect(
    page.getByText("Opened 1 draft, 3 pieces of progress, 1 set and 1 array"),
  ).toBeVisible();
  await button("Close").click();
  await expect(editor).toHaveText("// é 世界 from the file");
  await button("Swap to the earlier").click();
  await expect(editor).toHaveText("// already here");
  await open("view=lesson");
  await expect(page.getByText("Your path: 0 → 1")).toBeVisible();
  await expect(part(page, 4).getByRole("textbox")).toHaveValue("1, 1, 1, 0");
  await open("view=mistakes");
  await expect(page.getByRole("option", { name: "✓" })).toHaveCount(1);
  await open("view=worksheet&nums=1,1,1");
  await button("Back to that set").click();
  await expect(page).toHaveURL(/nums=4,4,4;5,5,5/);
  await open();
  await expect(field).toHaveValue(/^9,000 cells: 8, 7/);
  await open(bookmark);
  await expect(field).toHaveValue(/^9,000 cells/);
});

test("a bad file changes nothing, and its fault is named", async ({ page, open, button }) => {
  const empty = {
    jumpGameWork: 1,
    drafts: [],
    parts: [],
    games: [],
    quizzes: [],
    mistakes: [],
    inputs: [],
    sets: [],
    arrays: [],
  };
  const draft = { problem: 55, language: "c", code: "// new", earlier: [], linkEdits: [] };
  const text = (change) => JSON.stringify({ ...empty, drafts: [draft], ...change });
  const faults = [
    ["2,3,1,1,4", "is not a file of saved work"],
    [text().slice(0, -9), "has been cut short"],
    [text({ jumpGameWork: 2 }), "from a newer release"],
    [
      text({ games: [{ name: "play:1:1", work: { path: "0" }, earlier: [] }] }),
      "wrong value at games.0.work.path",
    ],
    [text({ parts: [{ name: "entries", earlier: [] }] }), "wrong value at parts.0.name"],
    [text({ drafts: Array(20_001).fill(0) }), "past the limit of 20000 at drafts"],
  ];
  await open();
  await button("Saved work").click();
  for (const [file, fault] of faults) {
    await openFile(page, file);
    await expect(page.getByRole("alert")).toContainText(fault);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("when the storage is full it says so, and room that is made is used", async ({
  page,
  open,
  button,
  editor,
}) => {
  await open(CHECK);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("jump-game:draft:45:java", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await editor.fill("// no room");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button("Make room").click();
  await page.getByLabel("Your Java code for 45").check();
  await button("Delete what is ticked").click();
  await expect(page.getByText("storage is full")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("jump-game:draft:55:javascript"))).toBe(
    "// no room",
  );
});

test("what format 2 stored opens whole", async ({ page, open, button, editor }) => {
  await open();
  await page.evaluate(async () => {
    const stored = {
      "lesson:4": JSON.stringify({ nums: [1, 1, 1, 0], step: 2, picked: 2, explained: true }),
      "lesson:5": JSON.stringify({ nums: Array(9000).fill(2) }),
      "lesson:2": JSON.stringify({ nums: "lesson-2" }),
      "draft:55:javascript": "// latest",
      "other-draft:55:javascript": "// written over",
    };
    for (const [name, value] of Object.entries(stored))
      localStorage.setItem(`jump-game:${name}`, value);
    const opening = indexedDB.open("jump-game");
    opening.onupgradeneeded = () => opening.result.createObjectStore("arrays");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("arrays", "readwrite");
    writing.objectStore("arrays").put(new Uint32Array(20_000).fill(3), "lesson-2");
    await new Promise((resolve) => (writing.oncomplete = resolve));
  });
  await open("view=lesson");
  await expect(part(page, 2).getByRole("textbox")).toHaveValue(/^20,000 cells: 3/);
  await expect(part(page, 5).getByRole("textbox")).toHaveValue(/^9,000 cells: 2/);
  await expect(part(page, 4).locator("jump-game")).toHaveJSProperty("step", 2);
  await expect(part(page, 4)).toContainText("Right.");
  await open(CHECK);
  await button("Swap to the other").click();
  await expect(editor).toHaveText("// written over");
});

test("the site and the offline file link their licences", async ({ page, open, button }, info) => {
  await open();
  const link = page.getByRole("link", { name: "Licences" });
  const linked = () => link.evaluate(async ({ href }) => (await fetch(href)).text());
  expect(await linked()).toContain("CPython");
  await button("Share").click();
  await (
    await downloaded(page, button("Save the offline file"))
  ).download.saveAs(info.outputPath("saved.html"));
  await page.goto(`file://${info.outputPath("saved.html")}`);
  expect(await linked()).toContain("## @codemirror/view");
});
