/** The two scripts, alone and together. */
import { readListings } from "../../scripts/build/listings.js";
import { expect, test } from "./fixtures.js";

const [CORE, FULL] = ["/dist/jump-game.js", "/dist/jump-game-full.js"];
const MISTAKE = `<jump-game nums="2,2,0,0" algorithm="full-jump" step="2" code="rust"></jump-game>`;
const tags = (...scripts) => scripts.map((url) => `<script src="${url}"></script>`).join("");

async function expectTheMistake(player) {
  await expect(player).toContainText("Wrong solution: Always the full jump");
  await expect(player).toContainText("Index 2 holds 0, so it gives up.");
  await expect(player.locator(".fault")).toHaveCount(1);
  await expect(player.getByRole("alert")).toBeHidden();
}

for (const scripts of [[FULL], [CORE, FULL], [FULL, CORE]]) {
  test(`${scripts.join(" then ")} plays every algorithm`, async ({ page, host, player }) => {
    const requests = [];
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await host(tags(...scripts) + MISTAKE);
    await expectTheMistake(player);
    expect(requests.filter((path) => path !== "/host").sort()).toEqual(scripts.toSorted());
  });
}

test("the core script names the one that it lacks, and recovers when that comes", async ({
  page,
  host,
  player,
}) => {
  await host(`${tags(CORE)}${MISTAKE}<jump-game id="playing" step="2"></jump-game>`);
  await expect(page.getByRole("alert")).toContainText("jump-game-full.js");
  await page.addScriptTag({ url: FULL });
  await expectTheMistake(player);

  await page.locator("#playing").getByRole("button", { name: "Next" }).click();
  await expect(page.locator("#playing")).toHaveJSProperty("step", 3);
});

test("Copy gives each listing as it is written, without its tags", async ({
  page,
  host,
  player,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host(`${tags(FULL)}<jump-game code="python"></jump-game>`);
  const listings = [
    ...readListings("www/listings"),
    ...readListings("www/listings/mistakes").filter(({ solver }) => !/^1[0-38]/.test(solver)),
  ];
  expect(listings).toHaveLength(90);
  for (const { solver, language, code } of listings) {
    const settings = { algorithm: solver, code: language, params: "k=2" };
    await player.evaluate((player, settings) => Object.assign(player, settings).ready, settings);
    await player.locator(".copy").dispatchEvent("click");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${code}\n`);
  }
});

test("an element that is parsed after the wasm has started gets all its attributes at once", async ({
  page,
  host,
  player,
}) => {
  await page.route("**/late.js", async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 600));
    await route.fulfill({ contentType: "text/javascript", body: "" });
  });
  await host(
    `${tags(FULL)}<script src="late.js"></script><jump-game nums="1,-1" algorithm="1696-dp" params="k=2"></jump-game>`,
  );
  await expect(player).toContainText("best score");
});
