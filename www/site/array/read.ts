/** Gets from a file to text, and from text of any length to an array, without holding up the page. */
import { type RawParsed, maxTextBytes } from "#generated/glue.js";
import { parseText, start } from "../../solvers/index.js";
import { shelf } from "../work/index.js";
import { type Source, listed } from "./source.js";
import ParseWorker from "./parse-worker.js?worker&inline";

/** Parsing this much takes a few milliseconds. */
const LONGEST_ON_THE_PAGE = 60_000;

async function parseAside(text: string, signal: AbortSignal): Promise<RawParsed> {
  if (text.length <= LONGEST_ON_THE_PAGE) return parseText(text);
  const module = await start();
  const worker = new ParseWorker();
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(new Error("Reading was cancelled."));
      worker.onerror = () =>
        reject(new Error("This browser would not start a worker to read the text."));
      worker.onmessage = ({ data }: MessageEvent<RawParsed | string>) =>
        typeof data === "string" ? reject(new Error(data)) : resolve(data);
      worker.postMessage({ module, text });
    });
  } finally {
    worker.terminate();
  }
}

/** Resolves only once a long array is stored, so that what the user then sees survives a reload. */
export async function readText(
  text: string,
  signal: AbortSignal,
): Promise<{ source: Source; notes: string[] }> {
  const { nums, notes } = await parseAside(text, signal);
  const source = listed(nums);
  await source.lasts;
  if (signal.aborted && source.fields.kept) shelf.discard(String(source.fields.kept));
  return { source, notes };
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
