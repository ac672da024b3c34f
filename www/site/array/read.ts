/** Gets from a file to text, and from text of any length to an array, without holding up the page. */
import { type Problem, maxTextBytes } from "#generated/glue.js";
import { numbered } from "../../catalogue/index.js";
import type { Params } from "../../player/index.js";
import { start } from "../../solvers/index.js";
import { loadEdition } from "../editions.js";
import { loaded } from "../loading.js";
import { type Entry, arrayStore } from "../work/index.js";
import { type Reading, hasNames, readingOf } from "./reading.js";
import { type Source, listed } from "./source.js";

/** Parsing this much takes a few milliseconds. */
const LONGEST_ON_THE_PAGE = 60_000;

async function parseAside(problem: number, text: string, signal: AbortSignal): Promise<Reading> {
  const isShort = text.length <= LONGEST_ON_THE_PAGE;
  if (!isShort || hasNames(text)) await loadEdition("site");
  if (isShort) return readingOf(problem, text);
  const { default: ParseWorker } = await loaded(import("./parse-worker.js?worker&inline"));
  const module = await start();
  signal.throwIfAborted();
  const worker = new ParseWorker();
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(new Error("Reading was cancelled."));
      worker.onerror = () =>
        reject(new Error("This browser would not start a worker to read the text."));
      worker.onmessage = ({ data }: MessageEvent<Reading | string>) =>
        typeof data === "string" ? reject(new Error(data)) : resolve(data);
      worker.postMessage({ module, problem, text });
    });
  } finally {
    worker.terminate();
  }
}

export interface TextRead {
  /** Or why the text was refused. */
  source: Source | string;
  notes: string[];
  offer?: Entry["offer"];
}

/**
 * Resolves only once a long array is stored, so that what the user then sees survives a reload.
 * `params` stand for those that the text lacks.
 */
export async function readText(
  problem: Problem,
  text: string,
  params: Params,
  signal: AbortSignal,
): Promise<TextRead> {
  const { own, alternative } = await parseAside(problem.number, text, signal);
  const { source, notes } =
    typeof own === "string"
      ? { source: own, notes: [] }
      : {
          source: listed(problem, { ...own, params: { ...params, ...own.params } }),
          notes: own.notes,
        };
  const offered = alternative && listed(numbered(alternative.problem), alternative.read);
  for (const { lasts, fields } of [source, offered].filter((made) => typeof made === "object")) {
    await lasts;
    if (signal.aborted && fields.kept) arrayStore.discard(String(fields.kept));
  }
  const offer = alternative && offered && { problem: alternative.problem, array: offered.fields };
  return { source, notes, offer };
}

export async function textOfFile(file: File): Promise<string> {
  if (file.size > maxTextBytes())
    throw new Error(`“${file.name}” is larger than the limit of 16 MiB.`);
  // Unlike `file.text()`, this honours the byte order mark of a spreadsheet's UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  const text = reader.result;
  if (typeof text !== "string") throw new Error(`“${file.name}” could not be read.`);
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(text.slice(0, 1000))) {
    throw new Error(
      `“${file.name}” is not a text file, or is UTF-16 with no byte order mark. Save it as CSV in UTF-8.`,
    );
  }
  return text;
}
