import { defineConfig } from "@playwright/test";
import { THRIFTY_FLAGS, findLightChromium } from "../../scripts/support/browsers.js";
import { inRoot } from "../../scripts/support/shell.js";

export default defineConfig({
  outputDir: inRoot("target/playwright"),
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: findLightChromium(),
      args: THRIFTY_FLAGS,
    },
  },
});
