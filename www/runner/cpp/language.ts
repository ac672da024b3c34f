import type { Language } from "../language.js";
import { signsOf } from "../tree/signs.js";
import { megabytesOf } from "./compiler/kit.js";

const OFFLINE =
  "C and C++ need the served site: their compiler is too large for this offline file. Java, JavaScript and TypeScript work here.";

export async function toolchainFor(dialect: "c" | "c++"): ReturnType<Language["toolchain"]> {
  if (IS_OFFLINE_FILE) throw new Error(OFFLINE);
  return (await import("./toolchain.js")).TOOLCHAINS[dialect];
}

export const cpp: Language = {
  name: "C++",
  listing: "cpp",
  booleans: ["false", "true"],
  caveat: IS_OFFLINE_FILE
    ? OFFLINE
    : `The first check downloads a compiler of ${megabytesOf(CLANG_FILES)} MB, which this browser then keeps.`,
  recognises: (code) => signsOf(code).cpp,
  starter: ({ entry, returns }) =>
    `class Solution {\npublic:\n    ${returns} ${entry}(vector<int>& nums) {\n        \n    }\n};\n`,
  grammar: async () => (await import("@codemirror/lang-cpp")).cpp(),
  toolchain: () => toolchainFor("c++"),
};
