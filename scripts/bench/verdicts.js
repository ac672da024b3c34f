/** Times a check in the built site, from the click to the verdict. */
import { readListings } from "../build/listings.js";
import { quantile } from "./quantile.js";

const MISTAKES = readListings("www/listings/mistakes");

/**
 * Each of the mistakes is checked once, so that no compiled program is used twice.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url where the project's root is served
 * @param {string} language
 */
export async function verdictSeconds(browser, url, language) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${url}dist/index.html#view=check&code=${language}`);
  const seconds = [];
  for (const { code } of MISTAKES.filter((listing) => listing.language === language)) {
    await page.getByRole("textbox", { name: "Your solution" }).fill(code);
    const began = performance.now();
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await page.waitForFunction(() => document.querySelector(".verdict.wrong"), null, {
      timeout: 120_000,
    });
    seconds.push((performance.now() - began) / 1000);
    await page.waitForFunction(() => document.querySelector("jump-game")?.frame);
  }
  await page.close();
  return { first: seconds[0] ?? NaN, later: quantile(seconds.slice(1), 1) };
}
