import { expect, sidewaysSpill, test, violationsIn } from "./fixtures.js";

const press = (name) => (page) => page.getByRole("button", { name }).first().click();

const STATES = {
  Watch: ["algorithm=dp&step=30"],
  "Watch at full size": ["algorithm=bfs&pattern=random&n=10000&step=900"],
  "a broken link": ["nums=2,x&code=c"],
  "a typed array": ["", (page) => page.getByRole("textbox").fill("2, 3")],
  "the examples": ["", (page) => page.getByText("Examples").click()],
  Share: ["", press("Share")],
  Present: ["", press("Present")],
  Compare: ["view=compare&work=100"],
  "Compare, presented": ["view=compare&algorithms=dp,queue,bfs&work=500", press("Present")],
  "a refused set": ["view=practise&nums=2,3,1;2,x,1;1,0"],
  "the lesson": ["view=lesson"],
  Play: ["view=practise&seed=1&round=7", press("It can't be done")],
  Predict: ["view=practise&mode=predict&algorithm=dp&seed=1&round=9", press(/^Index 1,/)],
  Mistakes: ["view=mistakes&mistake=count-growth&nums=2,2,2,0,0"],
  "the worksheet": ["view=worksheet&seed=1&sheet=key"],
  Check: [
    "view=check&code=javascript",
    async (page) => {
      await page
        .getByRole("textbox", { name: "Your solution" })
        .fill(
          "function canJump(nums, i = 0, seen = new Set()) {\n  console.log(seen.add(i));\n  return i == nums.length - 1 || canJump(nums, i + 1, seen);\n}",
        );
      await press(/^Check$/)(page);
      await expect(page.getByText("Calls under way")).toBeVisible();
    },
  ],
  "the bare player": ["view=embed&editable&code=cpp"],
};

const SCREENS = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 320, height: 640 } },
];

for (const [name, [hash, prepare]] of Object.entries(STATES)) {
  test(`${name} meets WCAG 2.2 AA, and doesn't scroll sideways`, async ({ page, open }) => {
    // As on an iPhone. A window that fills the screen can't be resized.
    await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    await open(hash);
    await prepare?.(page);
    for (const { colorScheme, viewport } of SCREENS) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await expect.poll(() => sidewaysSpill(page), colorScheme).toBeLessThanOrEqual(0);
      expect(await violationsIn(page), colorScheme).toEqual([]);
    }
  });
}

test("no width from a phone to a projector makes Watch scroll sideways", async ({ page, open }) => {
  await open("algorithm=dp&pattern=ones&n=2000");
  for (const width of [320, 480, 600, 720, 768, 900, 1024, 1120, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => sidewaysSpill(page), `at ${width} px`).toBeLessThanOrEqual(0);
    expect((await page.getByRole("banner").boundingBox()).height, `at ${width} px`).toBeLessThan(
      width < 960 ? 100 : 60,
    );
  }
});

test("with text twice the size, no exercise scrolls sideways", async ({ page, open }) => {
  for (const hash of ["mode=predict&algorithm=dp&seed=1&round=9", "nums=2,3,1,1,4;1,0"]) {
    await open(`view=practise&${hash}`);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await press(/^Index 1,/)(page);
    for (const width of [360, 768, 1280]) {
      await page.setViewportSize({ width, height: 640 });
      await expect.poll(() => sidewaysSpill(page), `${hash} at ${width} px`).toBeLessThanOrEqual(0);
    }
  }
});
