import { inRoot } from "../../scripts/support/shell.js";
import { expect, test } from "./fixtures.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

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

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.viewport.width} px wide`, () => {
    test.use(screen);
    for (const [name, [hash, prepare]] of Object.entries(STATES)) {
      test(`${name} meets WCAG 2.2 AA, and doesn't scroll sideways`, async ({ page, open }) => {
        await open(hash);
        await prepare?.(page);
        await page.addScriptTag({ path: inRoot("node_modules/axe-core/axe.min.js") });
        const { violations } = await page.evaluate(
          (runOnly) => globalThis.axe.run({ runOnly }),
          WCAG_22_AA,
        );
        expect(
          violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          ),
        ).toEqual([]);
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        ).toBeLessThanOrEqual(0);
      });
    }
  });
}

test("no width from a phone to a projector makes Watch scroll sideways", async ({ page, open }) => {
  await open("algorithm=dp&pattern=ones&n=2000");
  for (const width of [320, 480, 600, 720, 768, 900, 1024, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    const spill = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await expect.poll(spill, `at ${width} px`).toBeLessThanOrEqual(0);
  }
});
