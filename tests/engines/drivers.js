/** The same few actions in Chromium, Firefox and WebKit, each through the driver that works for it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import {
  THRIFTY_FLAGS,
  findChromium,
  findFirefox,
  findWebKit,
  launchChromium,
} from "../../scripts/support/browsers.js";
import { serve } from "../../scripts/support/serve.js";
import { root } from "../../scripts/support/shell.js";

const SIZE = { width: 1280, height: 800 };

/** Playwright's and Puppeteer's pages agree on all of this. */
function pageDriver(browser, page) {
  return {
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function chromium() {
  const browser = await launchChromium(THRIFTY_FLAGS);
  return pageDriver(browser, await browser.newPage({ viewport: SIZE }));
}

const FIREFOX_SETTINGS = {
  // Optimising Python and Clang, and starting spare processes, take longer than they save here.
  "javascript.options.wasm_optimizingjit": false,
  "dom.ipc.processPrelaunch.enabled": false,
};

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: SIZE,
    extraPrefsFirefox: FIREFOX_SETTINGS,
  });
  return pageDriver(browser, await browser.newPage());
}

export async function until(check, what, seconds = 30) {
  let last;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const result = await check().catch((error) => void (last = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: last });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const WEBKIT_SETTINGS = {
  // Its slowest compiler would more than double the time that Python takes to start.
  JSC_useOMGJIT: "false",
  // Xvfb has no graphics card, and emulating one would take half of the tests' time.
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

async function webkit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1000x24", findWebKit(), `--port=${port}`],
    { detached: true, stdio: "ignore", env: { ...process.env, ...WEBKIT_SETTINGS } },
  );
  const stop = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const session = await until(() => send("GET", "/status"), "WebKitWebDriver")
    .then(() => send("POST", "/session", { capabilities: {} }))
    .catch((error) => (stop(), Promise.reject(error)));
  const command = (path, body) =>
    send(body ? "POST" : "GET", `/session/${session.sessionId}/${path}`, body);
  const act = (type, actions) => command("actions", { actions: [{ id: type, type, actions }] });
  const KEYS = { PageUp: "\ue00e", PageDown: "\ue00f", End: "\ue010", ArrowRight: "\ue014" };
  await command("window/rect", { width: SIZE.width, height: SIZE.height + 100 });
  return {
    goto: (url) => command("url", { url }),
    run: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    close: () => send("DELETE", `/session/${session.sessionId}`).finally(stop),
  };
}

export const ENGINES = {
  Chromium: { start: chromium, find: findChromium, install: "chromium" },
  Firefox: { start: firefox, find: findFirefox, install: "firefox-esr" },
  WebKit: { start: webkit, find: findWebKit, install: "webkit2gtk-driver xauth xvfb" },
};

/** Runs in the page: the middle of the button with this name, wherever it is nested. */
function middleOfButton(name) {
  const search = (root, left, top) => {
    for (const element of root.querySelectorAll("*")) {
      if (
        element.localName === "button" &&
        !element.disabled &&
        (element.ariaLabel ?? element.textContent.trim()) === name
      ) {
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [left + x + width / 2, top + y + height / 2];
      }
      const frame = element.contentDocument && element.getBoundingClientRect();
      const found = frame
        ? search(element.contentDocument, frame.x, frame.y)
        : element.shadowRoot && search(element.shadowRoot, left, top);
      if (found) return found;
    }
    return null;
  };
  return search(document, 0, 0);
}

/** Defines tests once for each engine. One that is not installed is skipped, except in CI. */
export function inEveryEngine(define) {
  for (const [name, { start, find, install }] of Object.entries(ENGINES)) {
    const missing =
      !find() &&
      !process.env.CI &&
      `${name} is not installed. On Debian: sudo apt-get install ${install}`;
    describe(name, { skip: missing }, () => {
      let driver, server;
      before(async () => {
        server = await serve(root);
        driver = await start();
      });
      after(async () => {
        server.close();
        await driver?.close();
      });
      const evaluate = (action, ...args) => driver.run(`(${action})(...${JSON.stringify(args)})`);
      define({
        engine: name,
        evaluate,
        press: (key) => driver.press(key),
        waitFor: (condition, ...args) =>
          until(() => evaluate(condition, ...args), `${condition} with ${args}`, 180),
        async open(address) {
          // Firefox gives up on leaving a page that rewrites its address at that moment.
          await until(() => driver.goto("about:blank").then(() => true), "a blank page");
          await driver.goto(new URL(address, server.url).href);
        },
        async click(name) {
          await driver.clickAt(
            ...(await until(() => evaluate(middleOfButton, name), `the button “${name}”`)),
          );
        },
      });
    });
  }
}
