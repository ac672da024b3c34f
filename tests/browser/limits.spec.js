/** What is past a limit is refused by that limit's name. Without the limits, each would outlast its test. */
import { deflateSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

const source = (code) =>
  `view=check&code=javascript&source=${deflateSync(code).toString("base64url")}`;

test("a link that is too large names the limit", async ({ page, follow }) => {
  const links = [
    [
      `view=worksheet&algorithms=greedy,goal,dp,queue,bfs,sweep&nums=${"1,1;".repeat(2000)}`,
      "limit of 200 arrays",
    ],
    [`view=practise&mode=play&nums=${"[1]*999999;".repeat(500)}`, "limit of 5,000,000 cells"],
    [`view=practise&nums=${"1,".repeat(200_000)}`, "limit of 50,000 characters"],
    [`view=embed&element=play&nums=[${"1".repeat(200_000)}`, /at line 1, column/],
    [`view=watch${"&a".repeat(150_000)}`, "limit of 5,000 fields"],
    [`%${"25".repeat(60_000)}3D`, "limit of 5 times"],
    [`view=watch&step=${"1".repeat(9000)}`, "limit of 8,000 characters"],
    [`view=embed&names=${"a:b ".repeat(500)}`, "names is longer than the limit of 1,000"],
    [
      `view=embed&element=race&algorithms=${"dp,".repeat(500)}`,
      "algorithms is longer than the limit of 1,000",
    ],
    [`view=mistakes&nums=${"1,".repeat(500_000)}`, "limit of 8,000 characters"],
    [source(" ".repeat(100_000_000)), "expands to more than the limit of 1,000,000"],
    [
      `view=watch${Array.from({ length: 4000 }, (_, index) => `&a${index}=1`).join("")}`,
      "Other faults in the link: 3,995",
    ],
  ];
  for (const [hash, limit] of links) {
    await follow(hash);
    await expect(
      page.locator(".error, .feedback").filter({ hasText: limit }),
      hash.slice(0, 50),
    ).toBeVisible();
  }
});

test("code that is too long names the limit", async ({ page, follow, button, editor }) => {
  for (const [code, limit] of [
    ["\n".repeat(200_000), "100,000 characters"],
    ["\n".repeat(6000), "5,000 lines"],
  ]) {
    await follow(source(code));
    await button("Check").click();
    await expect(page.getByRole("status")).toContainText(
      new RegExp(`Can't check[^]*our limit of ${limit}`),
    );
  }
  await follow(source("/*\n".repeat(4900)).replace("javascript", "java"));
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText("our limit of 100 passes");
  await editor.fill("// kept");
  await editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x".repeat(1_000_000));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.getByText("the editor's limit is 1,000,000")).toBeVisible();
  await expect(editor).toHaveText("// kept");
});

test("a long paste into a player's own field is read without entering it", async ({
  page,
  open,
  player,
}) => {
  await open("view=embed&editable");
  await player.getByRole("textbox").selectText();
  await page.keyboard.insertText("3\n".repeat(999_999));
  await expect(player.getByRole("textbox")).toHaveValue(/^999,999 cells: 3/);
});

test("an array that is pasted where one number belongs is refused", async ({ page, open }) => {
  await open("view=compare&algorithms=1696-dp,1696-deque&nums=1,2,3&k=2");
  const fields = await page.locator("[type=number]").filter({ visible: true }).all();
  expect(fields.length).toBeGreaterThan(1);
  for (const field of fields) {
    await field.selectText();
    await page.keyboard.insertText("1,".repeat(1_500_000));
    await expect(field).toHaveJSProperty(
      "validationMessage",
      "This takes one number, of up to 100 characters.",
    );
  }
  await expect(page).toHaveURL(/nums=1,2,3&k=2/);
});

test("a very long line turns the editor's colours off only while it is there", async ({
  page,
  open,
  editor,
}) => {
  const keywords = editor.locator(".tok-keyword");
  await open("view=check&code=javascript");
  await editor.fill(`const nums = [${"1,".repeat(6000)}];`);
  await expect(keywords).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(keywords).not.toHaveCount(0);
});
