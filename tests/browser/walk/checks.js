/** What must hold wherever the walk stops. */
import { expect, shared } from "../fixtures.js";
import { PASSING, excusedBy } from "./caveats.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

export const settle = (page) => page.evaluate((hidden) => globalThis.walk.settle(hidden), PASSING);
const screenOf = (page, hidden) =>
  page.evaluate((hidden) => globalThis.walk.screen(hidden), hidden);

/** Closes what covers the view, and stops what plays. */
export async function comeToRest(page) {
  // A dialog may still be on its way.
  await page.locator("body:not(.fetching) main").waitFor();
  while (await page.locator("dialog[open], body.presenting").count())
    await page.keyboard.press("Escape");
  // A refused parameter goes back to its last value. Entering that again ends the objection.
  await page.locator(".player .params input").evaluateAll((all) => {
    for (const field of all) {
      const objection = field.closest(".player").querySelector(".error")?.textContent;
      if (objection?.startsWith(`${field.ariaLabel} `)) field.dispatchEvent(new Event("change"));
    }
  });
  await page.evaluate(() => document.activeElement.blur());
  await button(page, "Pause").evaluateAll((all) => all.forEach((pause) => pause.click()));
  // How far an exercise's board is scrolled is not kept, any more than the page's own scrolling is.
  await page
    .locator(".exercise .follow")
    .evaluateAll((all) => all.forEach((follow) => follow.click()));
  await settle(page);
}

/** The run and the verdict in Check, unless the page says that they are old. */
async function resultsOn(page) {
  const run = page.locator(".stepper:not(:has(.old)) .screen:not([hidden]) jump-game");
  const verdict = page.locator(".verdict:not(.old)");
  const framesOf = (all) =>
    all.map(({ frame, pan, code }) => `${frame?.step} ${pan} ${code} ${frame?.say}`);
  return {
    run: (await run.evaluateAll(framesOf))[0],
    verdict: (await verdict.allInnerTexts())[0],
  };
}

async function expectResults(page, { run, verdict }, where) {
  if (!run && !verdict) return;
  expect(await page.locator(".verdict, .card.own").count(), `${where} ran code unasked`).toBe(0);
  if (run) {
    await button(page, "Watch it run").click();
    await expect.poll(async () => (await resultsOn(page)).run, `the run, ${where}`).toBe(run);
  }
  if (verdict) {
    await button(page, "Check").click();
    const found = async () => (await resultsOn(page)).verdict;
    await expect.poll(found, `the verdict, ${where}`).toBe(verdict);
  }
}

async function expectScreen(page, hidden, lines, where) {
  await page.locator("main").waitFor();
  await expect.poll(() => screenOf(page, hidden), { message: where, timeout: 8000 }).toEqual(lines);
}

/** Opens Share, and gives its link and all that it says. An embed's link is its address. */
async function share({ page, random }) {
  if ((await button(page, "Share").count()) === 0)
    return { link: page.url(), said: page.url().includes("kept=") ? "too long for a link" : "" };
  return shared(page, { withAnswers: random.below(2) > 0 });
}

export async function expectSameAfterReloadAndLink(walker) {
  const { page } = walker;
  await comeToRest(page);
  const { link, said } = await share(walker);
  const [excused, results] = [excusedBy(said), await resultsOn(page)];
  const own = await screenOf(page, PASSING);
  expect(link ?? excused, "Share has no link, and doesn't say why").not.toBe(PASSING);

  if (excused !== true) {
    const sent = await screenOf(page, excused);
    const reader = await walker.freshProfile();
    await reader.goto(link);
    await expectScreen(reader, excused, sent, `the link ${link}`);
    await expectResults(reader, results, `the link ${link}`);
    walker.links.push(link);
  }
  await page.reload();
  await expectScreen(page, PASSING, own, "a reload");
  await expectResults(page, results, "a reload");
}
