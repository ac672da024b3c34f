/** Gets a sandbox ready for a language, and the learner's code ready for the sandbox. */
import { type Node, parse } from "acorn";
import type { CodeLanguage, Fault } from "./sandbox/protocol.js";
import { Sandbox } from "./sandbox/sandbox.js";

export type ReportActivity = (activity: string, progress?: number) => void;

const BOOT_PATIENCE = 120_000;

let pyodide: Record<string, ArrayBuffer> | undefined;
/** Python takes seconds to start, so its sandbox is kept for as long as it lives. */
let python: Sandbox | undefined;

async function fetchPyodide(
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Record<string, ArrayBuffer>> {
  if (IS_OFFLINE_FILE) {
    throw new Error(
      "Python needs the served site: it is too large for this offline file. JavaScript works here.",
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

/** Aborting the signal stops whatever the sandbox is then doing. */
export async function sandboxFor(
  language: CodeLanguage,
  report: ReportActivity,
  signal: AbortSignal,
): Promise<Sandbox> {
  const isPython = language === "python";
  if (isPython) pyodide ??= await fetchPyodide(report, signal);
  signal.throwIfAborted();
  const kept = isPython && python?.alive ? python : undefined;
  const sandbox = kept ?? new Sandbox();
  signal.addEventListener("abort", () => sandbox.close());
  if (kept) return kept;

  report(isPython ? "Starting Python" : "Starting");
  const { outcomes } = await sandbox.ask(
    { type: "boot", pyodide: isPython ? pyodide : undefined },
    () => BOOT_PATIENCE,
  );
  if (!sandbox.alive)
    throw new Error(
      `The sandbox did not start in this browser. ${outcomes[0]?.fault?.message ?? ""}`,
    );
  if (isPython) python = sandbox;
  return sandbox;
}

interface Declaration extends Node {
  id?: { name?: string };
  init?: Node | null;
  declarations?: Declaration[];
}

/** The code as a script, with the names of its top-level functions. Engines give no line for a syntax error. */
export function prepareJavaScript(pasted: string): { code: string; functions: string[] } | Fault {
  const code = pasted.replace(/^([ \t]*)export\s+(default\s+)?/gm, "$1");
  try {
    const statements: Declaration[] = parse(code, { ecmaVersion: "latest" }).body as Declaration[];
    const functions = statements
      .flatMap((statement) => statement.declarations ?? [statement])
      .filter((declaration) => (declaration.init ?? declaration).type.includes("Function"))
      .flatMap(({ id }) => id?.name ?? []);
    return { code, functions };
  } catch (error) {
    const { message, loc, pos } = error as SyntaxError & { loc?: { line: number }; pos?: number };
    const token = /^(\w+|\S)/.exec(code.slice(pos))?.[0];
    const place = token ? `at “${token}”` : "at the end";
    return { message: `SyntaxError: ${message.replace(/\(\d+:\d+\)$/, place)}`, line: loc?.line };
  }
}
