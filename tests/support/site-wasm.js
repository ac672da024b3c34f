/** The site's wasm module in Node, for tests that need the wrong solvers. */
import { startSiteEdition } from "../../scripts/build/page.js";

const glue = await startSiteEdition();

export * from "../../www/generated/site/glue.js";

export const solve = (id, nums, params = []) => glue.solve(id, { nums, params });
