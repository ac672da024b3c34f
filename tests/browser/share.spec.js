import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import JSZip from "jszip";
import { inRoot } from "../../scripts/support/shell.js";
import { PHONE, downloaded, expect, playersReady, test } from "./fixtures.js";

const LINK = "view=watch&problem=45&algorithm=bfs&nums=2,3,1,1,4&step=2&code=java";

/** Saves the script that Share offers, and serves it beside the host page. */
async function putBeside(page, name) {
  const { bytes } = await downloaded(page, page.getByRole("button", { name: `Save ${name}` }));
  expect(bytes.equals(readFileSync(inRoot("dist", name)))).toBe(true);
  await page.route(new URL(`/${name}`, page.url()).href, (route) =>
    route.fulfill({ contentType: "text/javascript", body: bytes }),
  );
}

const SHARED = {
  "a game": ["view=practise&seed=1&round=1", "Index 0, value 2"],
  "a question": [
    "view=practise&mode=predict&algorithm=dp&nums=1,0;2,3,1,1,4&round=2",
    "gives dp[2] its value",
  ],
  "a race": ["view=compare&algorithms=queue,bfs&work=40", "BFS queue needs 437"],
  "a mistake": ["view=mistakes&mistake=any-zero&nums=2,0,0", "Wrong solution: Any zero blocks"],
};

for (const [name, [hash, words]] of Object.entries(SHARED)) {
  test(`${name} is shared as an element and as an iframe`, async ({ page, open, host, button }) => {
    await open(hash);
    await button("Share").click();
    const snippets = await Promise.all(
      [/^Element/, /^Iframe/].map((name) => page.getByRole("textbox", { name }).inputValue()),
    );
    await putBeside(page, "jump-game-full.js");
    await host(`<div style="width: 700px">${snippets.join("")}</div>`);
    for (const place of [page, page.frameLocator("iframe")]) {
      await expect(place.getByText(words).or(place.getByLabel(words))).toBeVisible();
      await expect(place.getByRole("alert")).toHaveCount(0);
    }
    await expect(page.frameLocator("iframe").locator("site-embed")).toHaveCSS("scale", "none");
  });
}

test("slides can show the code with its current line, and go a row at a time", async ({
  page,
  open,
  button,
}) => {
  await open("algorithm=dp&nums=2,3,1,1,2,4,2,0,1&code=java");
  await button("Share").click();
  await page.getByLabel("With the code").check();
  await page.getByLabel("One slide to a row").check();
  const deck = await JSZip.loadAsync((await downloaded(page, button("Save slides (.pptx)"))).bytes);
  const slides = await Promise.all(
    deck.file(/slides\/slide\d+\.xml$/).map((file) => file.async("string")),
  );
  const steps = slides.map((xml) => Number(/step (\d+) of/.exec(xml)[1]));
  expect(steps).toEqual([0, 9, 10, 11, 14, 17, 24, 29, 36, 43, 46]);
  expect(slides.filter((xml) => xml.includes("drops from"))).toHaveLength(8);
  const marked = (xml) =>
    xml
      .split("<a:p>")
      .filter((line) => line.includes("<a:highlight>"))
      .map((line) => line.replace(/<[^>]*>/g, "").replace(/\s+/g, " "));
  expect(slides[2]).not.toContain("</a:r><a:pPr");
  expect(marked(slides[2])).toEqual(["&gt; dp[i] = Math.min(dp[i], dp[j] + 1);"]);
});

test("each snippet opens this very frame in another page", async ({
  page,
  open,
  host,
  player,
  button,
}) => {
  await open(LINK);
  const say = await player.evaluate(({ frame }) => frame.say);
  await button("Share").click();
  await expect(page.getByText("others can't open links to it")).toBeVisible();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(new RegExp(`#${LINK}$`));
  const [element, iframe] = await Promise.all(
    [/^Element/, /^Iframe/].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );

  await putBeside(page, "jump-game.js");
  await host(`<div style="width: 700px">${element}${iframe}</div>`);
  await expect(player.locator(".sentence")).toHaveText(say);
  const framed = page.frameLocator("iframe");
  await expect(framed.locator(".sentence")).toHaveText(say);
  await expect(framed.getByRole("navigation")).toBeHidden();
  expect(await framed.locator("html").evaluate((root) => root.scrollHeight <= innerHeight)).toBe(
    true,
  );
});

test("the offline file opens on this frame with no network, and can make another", async ({
  page,
  context,
  open,
  player,
  button,
}, info) => {
  const saveAndOpen = async (name) => {
    await button("Share").click();
    const { download } = await downloaded(page, button("Save the offline file"));
    await download.saveAs(info.outputPath(name));
    await context.setOffline(true);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  };
  await open(LINK);
  await saveAndOpen("first.html");
  await expect(player).toHaveJSProperty("step", 2);
  await button("Next").click();
  await saveAndOpen("second.html");
  await expect(player).toHaveJSProperty("step", 3);

  await button("Share").click();
  const script = (await downloaded(page, button("Save jump-game.js"))).bytes;
  expect(script.equals(readFileSync(inRoot("dist/jump-game.js")))).toBe(true);
  expect(
    (await downloaded(page, button("Save slides (.pptx)"))).bytes.subarray(0, 2).toString(),
  ).toBe("PK");
  await button("Close").click();
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("heading", { name: "Watch it time out" })).toBeVisible();
  await playersReady(page);
  await page.getByRole("link", { name: "Check my code" }).click();
  await page.getByRole("textbox", { name: "Your solution" }).waitFor();
  await button("Python").click();
  await button("Check").click();
  await expect(page.getByRole("status")).toContainText("Python needs the served site");
});

test("the frame exports as a standalone SVG and a PNG", async ({ page, open, button }) => {
  await open(LINK);
  await button("Share").click();
  const svg = (await downloaded(page, button("Save SVG"))).bytes.toString();
  expect(svg).toContain("0 + 2 = 2");
  expect(svg).toContain("so nextMax moves to 2.");
  expect(svg).not.toMatch(/var\(|class=|NaN|undefined/);
  const png = (await downloaded(page, button("Save PNG"))).bytes;
  expect([png.subarray(1, 4).toString(), png.readUInt32BE(16)]).toEqual(["PNG", 1920]);
});

test("the run exports as an animated GIF, and as a slide a step", async ({
  page,
  open,
  player,
  button,
}) => {
  await open(LINK);
  const sentences = await player.evaluate((player) =>
    Array.from({ length: player.length }, (_, step) => ((player.step = step), player.frame.say)),
  );
  await button("Share").click();

  const gif = (await downloaded(page, button("Save GIF"))).bytes;
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif],
  );
  expect(frames).toBeGreaterThan(sentences.length);

  const deck = await JSZip.loadAsync((await downloaded(page, button("Save slides (.pptx)"))).bytes);
  expect(await deck.file("ppt/presentation.xml").async("string")).toContain(
    'cx="9144000" cy="5143500"',
  );
  const slides = await Promise.all(
    deck.file(/slides\/slide\d+\.xml$/).map((file) => file.async("string")),
  );
  expect(slides).toEqual(sentences.map((say) => expect.stringContaining(say)));
  const manifest = await deck.file("[Content_Types].xml").async("string");
  const declared = Array.from(manifest.matchAll(/PartName="\/([^"]+)"/g), ([, part]) => part);
  expect(declared).toContain("ppt/slideMasters/slideMaster1.xml");
  expect(declared.filter((part) => !deck.file(part))).toEqual([]);
});

test("a long run gets key steps or a chosen range, and an export can be cancelled", async ({
  page,
  open,
  button,
}) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await open("algorithm=dp&pattern=random&n=300");
  await button("Share").click();
  await expect(page.getByText(/40 key steps from steps 0 to 45,151/)).toBeVisible();
  await button("Save GIF").click();
  await expect(page.getByRole("progressbar", { name: "Exporting" })).toBeVisible();
  await button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.getByLabel("From step").fill("45149");
  await page.keyboard.press("Enter");
  await expect(page.getByText("every one of steps 45,149 to 45,151")).toBeVisible();
  const deck = await JSZip.loadAsync((await downloaded(page, button("Save slides (.pptx)"))).bytes);
  expect([deck.file(/slides\/slide\d+\.xml$/).length, downloads]).toEqual([3, 1]);
});

test("the exporters, the editor and Python are not loaded with the page", async ({
  page,
  open,
}) => {
  // They are known by their contents, since a library that is bundled with the page has no file.
  const signs = ["presentationml", "GIF89a", "cm-announced", "ecmaVersion", "loadPyodide"];
  const textOf = (files) => files.map((file) => readFileSync(inRoot(file), "utf8")).join();
  const loaded = [];
  page.on("request", (request) => loaded.push(new URL(request.url()).pathname));
  await open(LINK);
  await page.waitForLoadState("networkidle");

  const everything = textOf(
    readdirSync(inRoot("dist/assets")).map((name) => `dist/assets/${name}`),
  );
  const atFirst = textOf(loaded);
  expect(signs.filter((sign) => !everything.includes(sign))).toEqual([]);
  expect(atFirst).toContain("Watch a solver");
  expect(signs.filter((sign) => atFirst.includes(sign))).toEqual([]);
});

test("a run that was refused has no snippet, and Share says why", async ({
  page,
  open,
  button,
}) => {
  await open("algorithm=dp&pattern=ones&n=50000");
  await button("Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/no run to embed or export.*the limit for DP is 30,000/);
  await expect(dialog.getByRole("textbox")).toHaveValue(/algorithm=dp&pattern=ones&n=50000/);
  await expect(button("Save SVG")).toBeHidden();
});

test("opened during preparation, it fills in with the new run", async ({ page, open, button }) => {
  await open("algorithm=bfs&pattern=ones&n=30000&step=9");
  await page.evaluate(() => {
    for (const name of ["DP", "Share"])
      [...document.querySelectorAll("button")].find((one) => one.innerText === name).click();
  });
  await expect(page.getByRole("dialog")).toContainText("Preparing the run");
  await expect(page.getByRole("textbox", { name: /^Element/ })).toHaveValue(
    /nums="\[1\]\*30000" algorithm="dp" step="0"/,
  );
  await expect(button("Save SVG")).toBeVisible();
});

test("a pan is in the link and in both snippets", async ({ page, open, host, player, button }) => {
  const first = (player) =>
    player.evaluate(async (one) => (await one.ready, one.frame.scene.first));
  await open("pattern=ones&n=1000&step=3");
  await page.getByLabel("Cells in view").fill("500");
  await expect(page).toHaveURL(/step=3&pan=500/);
  await page.reload();
  expect(await first(player)).toBe(500);
  await button("Share").click();
  const snippets = await Promise.all(
    [/^Element/, /^Iframe/].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  await putBeside(page, "jump-game.js");
  await host(`${snippets.join("")}<jump-game pan="70" step="2" nums="[1]*200"></jump-game>`);
  expect(await first(player)).toBe(500);
  expect(await first(page.frameLocator("iframe").locator("jump-game"))).toBe(500);
  expect(await first(page.locator("jump-game").last())).toBe(70);
});

test("an error goes once a retry succeeds", async ({ page, open, button }) => {
  await open(LINK);
  await page.route("**/jump-game.html", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await button("Share").click();
  await button("Save the offline file").click();
  await expect(page.getByRole("alert")).toContainText("503");
  await downloaded(page, button("Save the offline file"));
  await expect(page.getByRole("alert")).toBeHidden();
});

for (const viewport of [PHONE, { width: 1280, height: 1000 }]) {
  test(`at ${viewport.width} px, Save stays put and Cancel is in view`, async ({
    page,
    open,
    button,
  }) => {
    await page.setViewportSize(viewport);
    await open("algorithm=dp&pattern=random&n=300");
    await button("Share").click();
    await button("Save GIF").scrollIntoViewIfNeeded();
    const before = await button("Save GIF").boundingBox();
    await button("Save GIF").click();
    await expect(button("Cancel")).toBeInViewport({ ratio: 1 });
    expect(await button("Save GIF").boundingBox()).toEqual(before);
  });
}
