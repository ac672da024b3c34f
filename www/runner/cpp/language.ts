import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";
import { signsOf } from "../tree/signs.js";
import { megabytesOf } from "./compiler/files.js";

const OFFLINE =
  "C and C++ need the served site: their compiler is too large for this offline file. Java, JavaScript and TypeScript work here.";

export async function toolchainFor(dialect: "c" | "c++"): ReturnType<Language["toolchain"]> {
  if (IS_OFFLINE_FILE) throw new Error(OFFLINE);
  return (await import("./toolchain.js")).TOOLCHAINS[dialect];
}

const FORMS = {
  numbers: "vector<int>& #",
  pairs: "vector<vector<int>>& #",
  bits: "string #",
  whole: "int #",
};

export const cpp: Language = {
  name: "C++",
  listing: "cpp",
  booleans: ["false", "true"],
  needsSite: true,
  caveat: IS_OFFLINE_FILE
    ? OFFLINE
    : `For C and C++, this page downloads a compiler of ${megabytesOf(CLANG_FILES)} MB, which this browser then keeps.`,
  recognises: (code) => signsOf(code).cpp,
  starter(problem) {
    const { entry, returns } = problem.judging;
    return `class Solution {\npublic:\n    ${returns} ${entry}(${parametersOf(problem, FORMS)}) {\n        \n    }\n};\n`;
  },
  grammar: async () => (await import("@codemirror/lang-cpp")).cpp(),
  toolchain: () => toolchainFor("c++"),
};
