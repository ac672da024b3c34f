import { bundle } from "../../scripts/build/bundle.js";

/** One of the project's TypeScript modules, with all that it imports, as the text of an ES module. */
export async function bundled(entry) {
  const [{ output }] = await bundle({ build: { write: false, lib: { entry, formats: ["es"] } } });
  return output[0].code;
}
