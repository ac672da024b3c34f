/** Parses one long text away from the page's thread. */
import { initSync } from "#generated/glue.js";
import { parseText } from "../../solvers/index.js";

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; text: string }>) => {
  try {
    initSync({ module: data.module });
    self.postMessage(parseText(data.text));
  } catch (error) {
    self.postMessage((error as Error).message);
  }
};
