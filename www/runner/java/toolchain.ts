/** Java is read and translated on the page, and its translation is run in the sandbox. */
import grammar from "tree-sitter-java/tree-sitter-java.wasm?url";
import type { Toolchain } from "../language.js";
import { parserOf } from "../tree/parser.js";
import type { Parse } from "../tree/syntax.js";
import { build, outline } from "./build.js";
import workerScript from "./worker.js?script";

let parse: Parse | undefined;

const parser = async (): Promise<Parse> => (parse ??= await parserOf(grammar));

export const toolchain: Toolchain = {
  workerScript,
  outline: async (code) => outline(code, await parser()),
  build: async (excerpt) => build(excerpt, await parser()),
};
