import { ensurePackages } from "../support/setup.js";
import { say } from "../support/shell.js";
import { buildListings } from "./listings.js";
import { unlessCurrent } from "./stamp.js";
import { buildWasm } from "./wasm.js";

const SHARED_INPUTS = ["www/api", "www/player", "scripts/build/bundle.js", "package-lock.json"];

/** Writes `lib/`, the npm package, and gives a line that states the embed script's size. */
export async function buildPackage() {
  ensurePackages();
  await buildWasm("core");
  await buildListings("core");
  const { bundlePackage, embedSize } = await import("./bundle.js");
  const inputs = [...SHARED_INPUTS, "www/generated/core"];
  const outputs = ["lib/index.js", "lib/jump-game.js", "lib/player/types.d.ts"];
  await unlessCurrent({ name: "package", inputs, outputs }, () => {
    say("Bundling the package and the embed script");
    return bundlePackage();
  });
  return embedSize();
}

/** Writes `lib/` and then `dist/`, the site. */
export async function buildAll() {
  const size = await buildPackage();
  await buildWasm("site");
  await buildListings("site");
  const { bundleSite } = await import("./bundle.js");
  const inputs = [...SHARED_INPUTS, "www/generated", "www/site", "www/index.html"];
  const outputs = ["dist/index.html", "dist/jump-game.html", "dist/jump-game.js"];
  await unlessCurrent({ name: "site", inputs, outputs }, () => {
    say("Bundling the site and the offline file");
    return bundleSite();
  });
  console.log(size);
}
