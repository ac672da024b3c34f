/** Bundled for Node by `toolchains.js`: the C++ and Java toolchains, without a sandbox. */
export * as cpp from "../../www/runner/cpp/build.js";
export { compilerOf } from "../../www/runner/cpp/compiler/compile.js";
export { compiled } from "../../www/runner/cpp/machine/interpreter.js";
export * as java from "../../www/runner/java/build.js";
export { translated } from "../../www/runner/java/runtime/interpreter.js";
export { neededStatements } from "../../www/runner/needed.js";
export { parserOf } from "../../www/runner/tree/parser.js";
