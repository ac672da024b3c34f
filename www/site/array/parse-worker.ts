/** Parses one long text away from the page's thread. */
import { useEdition } from "../../generated/page/edition.js";
import * as glue from "../../generated/site/glue.js";
import { readingOf } from "./reading.js";

self.onmessage = ({
  data,
}: MessageEvent<{ module: WebAssembly.Module; problem: number; text: string }>) => {
  try {
    glue.initSync({ module: data.module });
    useEdition(glue);
    self.postMessage(readingOf(data.problem, data.text));
  } catch (error) {
    self.postMessage((error as Error).message);
  }
};
