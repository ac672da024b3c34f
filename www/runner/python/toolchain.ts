import type { ReportActivity, Toolchain } from "../language.js";
import type { Files } from "../sandbox/protocol.js";
import workerScript from "./worker.js?script";

let pyodide: Files | undefined;

async function fetchPyodide(report: ReportActivity, signal: AbortSignal): Promise<Files> {
  if (IS_OFFLINE_FILE) {
    throw new Error(
      "Python needs the served site: it is too large for this offline file. JavaScript and TypeScript work here.",
    );
  }
  const total = Object.values(PYODIDE_FILES).reduce((sum, size) => sum + size);
  let received = 0;
  const fetchFile = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(`pyodide/${name}`, { signal }).catch(() => undefined);
    if (!response?.ok)
      throw new Error(
        `Python could not be loaded: ${name} did not arrive. Check the connection, and try again.`,
      );
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        report("Loading Python", (received += chunk.length) / total);
        next.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  };
  report("Loading Python", 0);
  return Object.fromEntries(await Promise.all(Object.keys(PYODIDE_FILES).map(fetchFile)));
}

/** Only Python can read Python, so everything is done in the sandbox. */
export const toolchain: Toolchain = {
  workerScript,
  isSlowToStart: true,
  files: async (report, signal) => (pyodide ??= await fetchPyodide(report, signal)),
  recognises: (code) => /^[ \t]*def[ \t]+\w+[ \t]*\(/m.test(code),
  outline: (code, ask) => ask({ type: "outline", code }),
  build: (excerpt) => excerpt,
};
