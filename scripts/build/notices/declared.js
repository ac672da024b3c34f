/**
 * What no module graph shows: the works inside a prebuilt package, and licences that a package
 * leaves out. Paths are from the project's root. Read this again when one of them is upgraded.
 */

/** @typedef {Record<string, string[]>} Works each work's name, and the files of its licence */

/** @param {string[]} names */
const kept = (...names) => names.map((name) => `licences/${name}.txt`);

/** @type {Works} */
export const RUST_LIBRARY = {
  "Rust's standard library": kept("rust", "unicode"),
  hashbrown: kept("hashbrown"),
};

const EMSCRIPTEN = { Emscripten: kept("emscripten"), musl: kept("musl") };

/** @type {Record<string, {licence?: string[], note?: string, holds?: Works}>} */
export const DECLARED = {
  "@yowasp/clang": {
    licence: kept("llvm"),
    note: "Clang, LLD and compiler-rt, of the LLVM Project. Source: https://github.com/YoWASP/clang",
    holds: {
      "libc++ and libc++abi": kept("libcxx"),
      "wasi-libc": kept("wasi-libc", "cloudlibc", "musl-fts"),
      musl: kept("musl"),
    },
  },
  gifenc: {
    note:
      "Its quantiser is from PnnQuant.js. Copyright (C) 2004-2019 Mark Tyler and Dmitry Groshev. " +
      "Copyright (c) 2018-2021 Miller Cy Chan.",
  },
  // Its own file only points to the licence.
  "idb-keyval": { licence: ["LICENSE-APACHE"] },
  jszip: {
    note: "Used under the MIT licence.",
    holds: {
      immediate: ["node_modules/immediate/LICENSE.txt"],
      lie: ["node_modules/lie/license.md"],
      pako: ["node_modules/pako/LICENSE", "node_modules/pako/lib/zlib/README"],
      setimmediate: ["node_modules/setimmediate/LICENSE.txt"],
    },
  },
  pptxgenjs: { note: "Some of it is from OfficeGen. Copyright 2013 Ziv Barber." },
  pyodide: {
    licence: kept("mpl-2.0"),
    note:
      "Unmodified, except that some of CPython's library is compiled to bytecode. " +
      "Its SQLite and liblzma are in the public domain. " +
      "Source: https://github.com/pyodide/pyodide and https://github.com/hoodmane/hiwire",
    holds: {
      ...EMSCRIPTEN,
      CPython: kept("cpython", "cpython-incorporated"),
      bzip2: kept("bzip2"),
      "error-stack-parser and stackframe": kept("stackframe"),
      "HACL*": kept("hacl"),
      "libc++ and libc++abi": kept("libcxx"),
      libffi: kept("libffi"),
      mimalloc: kept("mimalloc"),
      MiniLZ4: kept("node-lz4"),
      "Unicode's character data": kept("unicode"),
      zlib: kept("zlib"),
      Zstandard: kept("zstd"),
    },
  },
  sucrase: { holds: { "Babel's parser": kept("babel-parser") } },
  "web-tree-sitter": { holds: { ...EMSCRIPTEN, ICU: kept("unicode") } },
};
