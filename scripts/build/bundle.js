/** What every bundle shares. */
import { build, mergeConfig } from "vite";
import { inRoot } from "../support/shell.js";

/** @param {import("vite").InlineConfig} config */
export function bundle(config) {
  const shared = {
    configFile: false,
    logLevel: "warn",
    root: inRoot("www"),
    base: "./",
    // Browsers that have `light-dark()`. For older ones it is rewritten in a way that shadow roots break.
    build: { target: ["chrome123", "firefox120", "safari17.5"], emptyOutDir: false },
  };
  return build(mergeConfig(shared, config));
}
