import type * as Pyodide from "pyodide";
import harnessSource from "./harness.py?raw";
import { isStackOverflow } from "./javascript.js";
import { type Interpreter, LONGEST_OUTPUT, type Outcome } from "./protocol.js";

interface Harness {
  load(code: string, entry: string, otherEntry: string): string;
  call(nums: string): string;
  time(nums: string, milliseconds: number): string;
}

/** Pyodide wants a base address. Nothing is asked of it: the page has posted the files in. */
const HOME = "https://pyodide.invalid/";

function importBytes<Module>(bytes: ArrayBuffer | undefined): Promise<Module> {
  // A `data:` address is no base for the relative ones that the module makes.
  const source = new TextDecoder()
    .decode(bytes)
    .replaceAll("import.meta.url", JSON.stringify(HOME));
  // Without a short name, every frame of every stack trace would hold the whole module.
  const named = `${source}\n//# sourceURL=pyodide.js`;
  return import(
    /* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`
  ) as Promise<Module>;
}

export async function python(files: Record<string, ArrayBuffer>): Promise<Interpreter> {
  globalThis.fetch = (resource) => {
    const name = (resource instanceof Request ? resource.url : String(resource)).replace(HOME, "");
    const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" };
    const file = files[name];
    return file
      ? Promise.resolve(new Response(file, { headers }))
      : Promise.reject(new TypeError("There is no network here."));
  };
  const { loadPyodide } = await importBytes<typeof Pyodide>(files["pyodide.mjs"]);
  const core = await importBytes<{ default: never }>(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule: core.default });
  const harness = pyodide.runPython(`${harnessSource}\nHarness(${LONGEST_OUTPUT})`) as Harness;

  // The harness catches all that Python can. What gets past it has killed the interpreter.
  const guarded = (action: () => string): Outcome => {
    try {
      return JSON.parse(action()) as Outcome;
    } catch (error) {
      return {
        fault: { message: String(error).slice(0, 500), deep: isStackOverflow(error), fatal: true },
      };
    }
  };
  return {
    load: ({ code, entry, otherEntry }) => guarded(() => harness.load(code, entry, otherEntry)),
    call: (nums) => guarded(() => harness.call(JSON.stringify(nums))),
    time: (nums, milliseconds) => guarded(() => harness.time(JSON.stringify(nums), milliseconds)),
  };
}
