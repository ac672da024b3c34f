import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";
import { signsOf } from "../tree/signs.js";

const TYPES: Record<string, string> = { bool: "boolean", int: "int" };

const FORMS = { numbers: "int[] #", pairs: "int[][] #", bits: "String #", whole: "int #" };

export const java: Language = {
  name: "Java",
  listing: "java",
  booleans: ["false", "true"],
  recognises: (code) => signsOf(code).java,
  starter(problem) {
    const { entry, returns } = problem.judging;
    return `class Solution {\n    public ${TYPES[returns]} ${entry}(${parametersOf(problem, FORMS)}) {\n        \n    }\n}\n`;
  },
  grammar: async () => (await import("@codemirror/lang-java")).java(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
