/** Writes `target/pyodide/`: Python as the site serves it. */
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";
import { inRoot } from "../support/shell.js";
import { COPIED_FROM } from "./copied.js";
import { unlessCurrent } from "./stamp.js";

export const PYODIDE = inRoot("target/pyodide");
const COPIED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const LIBRARY = "python_stdlib.zip";

/**
 * Pyodide's library is source, and compiling the modules that it starts with takes three quarters
 * of its start. This puts their bytecode in their place. The two imports are the judges'.
 */
const PRECOMPILE = `
import datetime, statistics
import pathlib, py_compile, sys, zipfile

archive = next(entry for entry in sys.path if entry.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
with zipfile.ZipFile(archive) as old, zipfile.ZipFile("/${LIBRARY}", "w") as new:
    for entry in old.infolist():
        name, data = f"{archive}/{entry.filename}", old.read(entry)
        if name in loaded:
            pathlib.Path("/module.py").write_bytes(data)
            py_compile.compile("/module.py", "/module.pyc", name, True, invalidation_mode=unchecked)
            entry.filename, data = entry.filename + "c", pathlib.Path("/module.pyc").read_bytes()
        new.writestr(entry, data)
`;

export function packPyodide() {
  const inputs = ["scripts/build/pyodide.js", "package-lock.json"];
  return unlessCurrent({ name: "pyodide", inputs, outputs: ["target/pyodide"] }, async () => {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(PRECOMPILE);
    rmSync(PYODIDE, { recursive: true, force: true });
    mkdirSync(PYODIDE, { recursive: true });
    for (const name of COPIED)
      copyFileSync(path.join(COPIED_FROM.pyodide, name), path.join(PYODIDE, name));
    writeFileSync(path.join(PYODIDE, LIBRARY), pyodide.FS.readFile(`/${LIBRARY}`));
  });
}
