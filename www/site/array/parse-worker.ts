/** Parses one long text away from the page's thread. */
import { initSync } from "#generated/glue.js";
import { readingOf } from "./reading.js";

self.onmessage = ({
  data,
}: MessageEvent<{ module: WebAssembly.Module; problem: number; text: string }>) => {
  try {
    initSync({ module: data.module });
    self.postMessage(readingOf(data.problem, data.text));
  } catch (error) {
    self.postMessage((error as Error).message);
  }
};
