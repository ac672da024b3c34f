/** Numbers the functions that a module and its glue share, whose names nothing else reads. */
import binaryen from "binaryen";
import { exportsOf, functionsOf } from "./module-parts.js";

/**
 * @param {binaryen.Module} module
 * @param {string} glue
 * @returns {string} the glue for the module as it now is
 */
export function shortenNames(module, glue) {
  const imports = functionsOf(module).filter(({ body }) => !body);
  for (const [index, { name, module: from, base, params, results }] of imports.entries()) {
    module.removeFunction(name);
    module.addFunctionImport(name, from ?? "", `i${index}`, params, results);
    glue = glue.replace(`${base}: function`, `i${index}: function`);
  }
  const exports = exportsOf(module).filter(({ kind }) => kind === binaryen.ExternalFunction);
  for (const [index, { name, value }] of exports.entries()) {
    module.removeExport(name);
    module.addFunctionExport(value, `e${index}`);
    glue = glue.replace(new RegExp(`\\bwasm\\.${name}\\b`, "g"), `wasm.e${index}`);
  }
  return glue;
}
