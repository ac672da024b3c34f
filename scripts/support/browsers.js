/** Finds the browsers that are installed. None is downloaded. */
import path from "node:path";
import { WASM_FLAGS, fail, which } from "./shell.js";

const PROGRAM_FOLDERS = [process.env.ProgramFiles, process.env["ProgramFiles(x86)"]].flatMap(
  (folder) => folder ?? [],
);

/** @param {string} file */
const onWindows = (file) => PROGRAM_FOLDERS.map((folder) => path.join(folder, file));

export function findChromium() {
  return which(
    ...(process.env.CHROMIUM ? [process.env.CHROMIUM] : []),
    ...["chromium", "chromium-browser", "google-chrome"],
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...onWindows("Google/Chrome/Application/chrome.exe"),
    ...onWindows("Microsoft/Edge/Application/msedge.exe"),
  );
}

/** Prefers Chromium's headless shell, which opens a page in far less time than the full browser. */
export function findLightChromium() {
  return (!process.env.CHROMIUM && which("chromium-headless-shell")) || findChromium();
}

export function findFirefox() {
  return which(
    ...(process.env.FIREFOX ? [process.env.FIREFOX] : []),
    ...["firefox-esr", "firefox"],
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...onWindows("Mozilla Firefox/firefox.exe"),
  );
}

export function findWebKit() {
  return which("xvfb-run") && which("WebKitWebDriver");
}

/** For tests, which need no graphics card. Emulating one would only take time. */
export const THRIFTY_FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  `--js-flags=${WASM_FLAGS.join(" ")}`,
];

/** @param {string[]} [args] */
export async function launchChromium(args) {
  const { chromium } = await import("@playwright/test");
  const executablePath =
    findChromium() ??
    fail("Chromium or Chrome was not found. Install one, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args });
}
