/** The packages whose files the site serves without bundling them. Its notices cover all of these. */
import { inRoot } from "../support/shell.js";

export const COPIED_FROM = {
  clang: inRoot("node_modules/@yowasp/clang/gen"),
  cppGrammar: inRoot("node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm"),
  pyodide: inRoot("node_modules/pyodide"),
};
