/** What every bundle shares. */
import { build, mergeConfig } from "vite";
import { inRoot } from "../support/shell.js";

/** Indentation inside Lit templates is not significant here, and minifiers leave it in. */
const trimTemplates = {
  name: "trim-templates",
  enforce: /** @type {const} */ ("pre"),
  /** @type {(code: string, id: string) => string | undefined} */
  transform: (code, id) =>
    /www\/(player|widgets)\/.*\.ts$/.test(id) ? code.replace(/\n +/g, "\n") : undefined,
};

/** @param {import("vite").InlineConfig} config */
export function bundle(config) {
  const shared = {
    configFile: false,
    logLevel: "warn",
    root: inRoot("www"),
    base: "./",
    plugins: [trimTemplates],
    // Browsers that have `light-dark()`. For older ones it is rewritten in a way that shadow roots break.
    build: { target: ["chrome123", "firefox120", "safari17.5"], emptyOutDir: false },
  };
  return build(mergeConfig(shared, config));
}
