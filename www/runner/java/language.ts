import type { Language } from "../language.js";
import { signsOf } from "../tree/signs.js";

const TYPES: Record<string, string> = { bool: "boolean", int: "int" };

export const java: Language = {
  name: "Java",
  listing: "java",
  booleans: ["false", "true"],
  recognises: (code) => signsOf(code).java,
  starter: ({ entry, returns }) =>
    `class Solution {\n    public ${TYPES[returns]} ${entry}(int[] nums) {\n        \n    }\n}\n`,
  grammar: async () => (await import("@codemirror/lang-java")).java(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
