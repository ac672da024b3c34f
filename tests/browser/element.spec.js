import { watchWasmMemory } from "../../scripts/support/wasm-memory.js";
import { expect, playersReady, test } from "./fixtures.js";

const SCRIPT = `<script src="/dist/jump-game.js"></script>`;
const tag = (attributes = "") =>
  `<jump-game nums="2,3,1,1,4" algorithm="bfs" ${attributes}></jump-game>`;

test("properties set before it is defined win, and its children show until it starts", async ({
  page,
  host,
  player,
}) => {
  await host(`<jump-game nums="1,0" step="1">Two jumps.</jump-game>`);
  await expect(page.getByText("Two jumps.")).toBeVisible();
  await player.evaluate((player) =>
    Object.assign(player, { nums: "2,3,1,1,4", step: "3", algorithm: "greedy" }),
  );
  await page.addScriptTag({ url: "/dist/jump-game.js" });
  await playersReady(page);
  expect(
    await player.evaluate(({ nums, step, algorithm, length }) => [nums, step, algorithm, length]),
  ).toEqual([[2, 3, 1, 1, 4], 3, "greedy", 7]);
  await expect(player).toHaveAttribute("nums", "1,0");
  expect(await player.evaluate((player) => player.firstChild.assignedSlot)).toBeNull();
});

test("new input pauses and rewinds, unless the step is set in the same task", async ({
  host,
  player,
}) => {
  await host(SCRIPT + tag('step="2"'));
  const seen = await player.evaluate(async (player) => {
    const after = async (change) => {
      await new Promise((resolve) => setTimeout(resolve));
      const before = player.ready;
      change();
      const replaced = player.ready !== before;
      await player.ready;
      return [player.step, player.paused, replaced];
    };
    await player.ready;
    player.play();
    return [
      await after(() => (player.nums = [1, 1, 1, 1, 1, 1])),
      await after(() => Object.assign(player, { algorithm: "dp", step: 20 })),
      await after(() =>
        Object.assign(player, { step: 40, nums: Int32Array.from({ length: 12 }, () => 1) }),
      ),
      await after(() => (player.algorithm = "greedy")),
      [((player.step = 1e9), player.frame.step), ((player.step = -4), player.frame.step)],
    ];
  });
  expect(seen).toEqual([
    [0, true, true],
    [20, true, true],
    [40, true, true],
    [0, true, true],
    [13, 0],
  ]);
});

test("bad input shows in place, fires jump-error, and keeps the last good state", async ({
  page,
  host,
  player,
}) => {
  const listen = `<script>errors = []; addEventListener("jump-error", (e) => errors.push(e.detail.message))</script>`;
  await host(listen + SCRIPT + tag('step="2" speed="fast" theme="<i>"'));
  await playersReady(page);
  await expect(page.getByRole("alert")).toHaveText([/speed.*“fast”/, /theme.*“<i>”/]);
  await player.evaluate(
    (player) => Object.assign(player, { speed: 2, theme: "dark", nums: [1, -1] }).ready,
  );
  await expect(page.getByRole("alert")).toHaveText([/nums\[1\] is -1/]);
  expect(await player.evaluate(({ nums, step }) => [nums, step])).toEqual([[2, 3, 1, 1, 4], 2]);
  expect(await page.evaluate(() => globalThis.errors.length)).toBe(3);

  await player.evaluate((player) => Object.assign(player, { algorithm: "dp" }).ready);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("it survives being moved, removed and added again, and frees its memory", async ({
  page,
  host,
  player,
  button,
}) => {
  await page.addInitScript(watchWasmMemory);
  await host(SCRIPT + tag('step="2"') + "<div></div>");
  const [before, after] = await player.evaluate(async (player) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    await player.ready;
    document.querySelector("div").append(player);
    player.remove();
    await pause();
    document.body.append(player);

    // They are kept, so that it is not the garbage collector that frees them.
    const kept = [];
    const churn = async (count) => {
      for (let round = 0; round < count; round++) {
        const other = Object.assign(document.createElement("jump-game"), { nums: "[1]*50000" });
        kept.push(document.body.appendChild(other));
        await other.ready;
        other.remove();
        await pause();
      }
      return globalThis.wasmMemories[0].buffer.byteLength;
    };
    return [await churn(3), await churn(20)];
  });
  expect(after).toBe(before);
  await button("Next").click();
  await expect(player).toHaveJSProperty("step", 3);
});

test("long runs off the screen hold no trace, and still answer at once", async ({ page, host }) => {
  await page.addInitScript(watchWasmMemory);
  await host(SCRIPT);
  const seen = await page.evaluate(async () => {
    const add = (count) =>
      Array.from({ length: count }, () => {
        const player = document.createElement("jump-game");
        player.style.marginBottom = "100vh";
        player.nums = new Uint32Array(200_000).fill(1);
        return document.body.appendChild(player);
      });
    const bytesWith = async (players) => {
      await Promise.all(players.map((player) => player.ready));
      return globalThis.wasmMemories[0].buffer.byteLength;
    };
    const one = await bytesWith(add(1));
    const others = add(19);
    const twenty = await bytesWith(others);
    const cells = others.map(
      (player, index) => ((player.step = 2 * index + 2), player.frame.vars.i),
    );
    return { twenty: twenty / one, allRead: (await bytesWith(others)) / one, cells };
  });
  expect(seen.twenty).toBeLessThan(2.5);
  expect(seen.allRead).toBeLessThan(5);
  expect(seen.cells).toEqual([...new Array(19).keys()]);
});

test("after a resize, players on and off the screen all fit the new width", async ({
  page,
  host,
}) => {
  await host(SCRIPT + tag().repeat(8));
  await playersReady(page);
  await page.setViewportSize({ width: 416, height: 800 });
  const widths = () =>
    page.locator(".stage > svg").evaluateAll((all) => all.map((svg) => svg.viewBox.baseVal.width));
  await expect.poll(widths).toEqual(new Array(8).fill(398));
});

test("twenty players and two copies of the script share one module and one file", async ({
  page,
  host,
}) => {
  const requests = new Set();
  page.on("request", (request) => requests.add(new URL(request.url()).pathname));
  await page.addInitScript(watchWasmMemory);
  await host(SCRIPT + SCRIPT + tag().repeat(20));
  await playersReady(page);
  await page.getByRole("button", { name: "Next" }).nth(1).click();
  const steps = await page
    .locator("jump-game")
    .evaluateAll((players) => players.map(({ step }) => step));
  expect(steps).toEqual([0, 1, ...new Array(18).fill(0)]);
  expect(await page.evaluate(() => globalThis.wasmMemories.length)).toBe(1);
  expect([...requests]).toEqual(["/host", "/dist/jump-game.js"]);
});

test("autoplay waits until it is on screen, and loop starts again", async ({ page, host }) => {
  const log = `<script>steps = { near: [], far: [] }; addEventListener("jump-step", (e) => steps[e.target.id].push(e.detail.step))</script>`;
  const options = 'autoplay loop speed="10"';
  await host(
    `${log}${SCRIPT}${tag(`id="near" ${options}`)}<p style="height: 3000px"></p>${tag(`id="far" ${options}`)}`,
  );
  await expect.poll(() => page.evaluate(() => globalThis.steps.near.join())).toContain("5,0");
  expect(await page.evaluate(() => globalThis.steps.far)).toEqual([]);
  await page.locator("#far").scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => globalThis.steps.far.length)).toBeGreaterThan(0);
});

test("it leaves the host's address, focus, scroll and keys alone", async ({
  page,
  host,
  player,
  origin,
}) => {
  await host(
    `${SCRIPT}<input autofocus><p style="height: 700px"></p>${tag('code="java" editable')}`,
  );
  await playersReady(page);
  await page.keyboard.type("a b");
  await page.keyboard.press("End");
  await expect(player).toHaveJSProperty("step", 0);
  await player.evaluate((player) => (player.step = 5));
  await expect(page.locator("body > input")).toBeFocused();
  await expect(page.locator("body > input")).toHaveValue("a b");
  expect(await page.evaluate(() => [scrollY, location.href])).toEqual([0, `${origin}host`]);
});

test("host styles don't reach in, but its custom properties do", async ({ page, host, player }) => {
  await host(SCRIPT + tag('code="python"'));
  await playersReady(page);
  const height = await player.evaluate((player) => player.offsetHeight);
  const hostile =
    "html { font-size: 6px } body { font: italic 40px/3 serif; letter-spacing: 5px; white-space: nowrap; direction: rtl } button, svg, p { display: none !important }";
  await page.addStyleTag({ content: `${hostile} jump-game { --jump-accent: rgb(1, 2, 3) }` });
  await expect(player).toHaveJSProperty("offsetHeight", height);
  await expect(player.locator("circle")).toHaveCSS("fill", "rgb(1, 2, 3)");
});

test("it fits a 280 px column, also after starting hidden", async ({ page, host, player }) => {
  await host(
    `${SCRIPT}<div hidden style="width: 280px">${tag('editable panels="input array sentence controls code why"')}</div>`,
  );
  await playersReady(page);
  await page.locator("body > div").evaluate((column) => (column.hidden = false));
  await expect(player.locator(".stage > svg")).toHaveAttribute("viewBox", /^0 0 278 /);
  const spills = await player
    .locator("button, input, select, textarea")
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.getBoundingClientRect().right > 288)
        .map((part) => part.outerHTML),
    );
  expect(spills).toEqual([]);
});

test("it doesn't collapse in a parent that shrinks to fit", async ({ page, host, player }) => {
  await host(`${SCRIPT}<div style="float: left">${tag()}</div>`);
  await playersReady(page);
  expect(await player.evaluate((player) => player.offsetWidth)).toBeGreaterThan(270);
});

test("panels choose what shows, and an editable player takes text", async ({
  page,
  host,
  player,
  button,
}) => {
  await host(SCRIPT + tag('editable panels="input array"'));
  await page.getByRole("textbox").fill("1, 0, 2");
  await expect(player).toHaveJSProperty("nums", [1, 0, 2]);
  await expect(button("Next")).toBeHidden();
});

test("a strict Content-Security-Policy needs only 'wasm-unsafe-eval'", async ({
  page,
  host,
  player,
  button,
}) => {
  await page.addInitScript(() => {
    globalThis.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.violations.push(event.violatedDirective),
    );
  });
  const policy = (extra) => ({
    "Content-Security-Policy": `default-src 'none'; script-src 'self' ${extra}`,
  });
  await host(SCRIPT + tag('code="rust" editable'), policy("'wasm-unsafe-eval'"));
  await button("Next").click();
  await expect(player).toHaveJSProperty("step", 1);
  await expect(button("Next")).toHaveCSS("cursor", "pointer");
  expect(await page.evaluate(() => globalThis.violations)).toEqual([]);

  await host(SCRIPT + tag(), policy(""));
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});
