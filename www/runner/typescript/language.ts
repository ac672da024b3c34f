import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";

const TYPES: Record<string, string> = { bool: "boolean", int: "number" };

const FORMS = {
  numbers: "#: number[]",
  pairs: "#: number[][]",
  bits: "#: string",
  whole: "#: number",
};

export const typescript: Language = {
  name: "TypeScript",
  listing: "javascript",
  booleans: ["false", "true"],
  recognises: async (code) => (await import("./toolchain.js")).recognises(code),
  starter(problem) {
    const { entry, returns } = problem.judging;
    return `function ${entry}(${parametersOf(problem, FORMS)}): ${TYPES[returns]} {\n    \n}\n`;
  },
  grammar: async () =>
    (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
