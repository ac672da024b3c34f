import { expect, test } from "./fixtures.js";

test("a plus joins lists, and is otherwise the space that it always was", async ({
  follow,
  player,
}) => {
  const readings = {
    "[1]*2+[0]*3": [1, 1, 0, 0, 0],
    "[1]*2%20+%202*[0]": [1, 1, 0, 0],
    "%5B1%5D+%2B+%5B0%5D": [1, 0],
    "1e+1,0": [10, 0],
    "2+3+1": [2, 3, 1],
    "[2,+3,+1]": [2, 3, 1],
    "Input:+nums+=+[2+3+1]+Output:+1": [2, 3, 1],
  };
  for (const [text, nums] of Object.entries(readings)) {
    for (const view of ["watch", "embed"]) {
      await follow(`view=${view}&algorithm=greedy&nums=${text}`);
      await expect(player, `${text} in ${view}`).toHaveJSProperty("nums", nums);
    }
  }
});

test("what the parser assumed about a link's array is said", async ({ page, open, button }) => {
  await open("nums=3%0A2+3+1");
  await button("Next").click();
  await page.reload();
  await expect(page.getByText("Skipped the first line")).toBeVisible();
});

test("a link that was escaped on its way is read as meant", async ({
  page,
  open,
  player,
  origin,
}) => {
  const link = "algorithm=dp&nums=[1]*2+[0]&step=2";
  const expectAsMeant = async () => {
    await expect(player).toHaveJSProperty("step", 2);
    expect(await player.evaluate(({ algorithm, nums }) => [algorithm, nums])).toEqual([
      "dp",
      [1, 1, 0],
    ]);
    await expect(page.getByRole("alert")).toBeHidden();
  };
  for (const hash of [
    ...["&amp;", "&amp;amp;", "&#38;", "%26"].map((escaped) => link.replaceAll("&", escaped)),
    encodeURIComponent(link),
    encodeURIComponent(encodeURIComponent(link)),
    encodeURIComponent(link.replaceAll("&", "&amp;")),
  ]) {
    await open(hash);
    await expectAsMeant();
  }
  await page.goto(`${origin}dist/index.html?${link}`);
  await expectAsMeant();
});

test("a field that is not used is named, with the reason", async ({ page, follow }) => {
  const complaints = {
    "algorithm=dp&num": /“num”.*cut short/,
    "algorithm=dp&nums": /“nums”.*cut short/,
    "algoritm=dp": /“algoritm”.*did it mean “algorithm”/,
    "view=embed&Nums=1,0": /“Nums”.*did it mean “nums”/,
    "view=worksheet&step=1": /“step”.*no use/,
    "nums=1,0&pattern=ones": /“pattern”.*no use/,
    "step=1&step=2": /“step” twice/,
  };
  for (const [hash, complaint] of Object.entries(complaints)) {
    await follow(hash);
    await expect(page.getByRole("alert"), hash).toContainText(complaint);
  }
});

test("a bad parameter beside a bad array is named once", async ({ page, open }) => {
  await open("algorithm=1696-deque&nums=1,x&k=two");
  const said = await page.locator(".link-warnings").innerText();
  expect(said.match(/“two”/g)).toHaveLength(1);
});

test("a link that a view writes opens without complaint", async ({ page, follow }) => {
  for (const hash of [
    "view=watch&algorithm=dp&pattern=random&n=30&seed=2&step=3&code=cpp",
    "view=compare&algorithms=dp,bfs&nums=1,0&work=1",
    "view=practise&mode=predict&seed=1&round=2&algorithm=dp",
    "view=mistakes&mistake=any-zero&nums=2,0,0&code=java",
    "view=check&problem=45&code=javascript",
    "view=embed&algorithm=dp&pattern=ones&n=30&step=3&code&editable",
  ]) {
    await follow(hash);
    await expect(page.getByRole("alert"), hash).toHaveCount(0);
  }
});
