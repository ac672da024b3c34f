import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";

export const javascript: Language = {
  name: "JavaScript",
  listing: "javascript",
  booleans: ["false", "true"],
  recognises: async (code) => (await import("./toolchain.js")).recognises(code),
  starter(problem) {
    const { entry } = problem.judging;
    return `var ${entry} = function (${parametersOf(problem)}) {\n    \n};\n`;
  },
  grammar: async () => (await import("@codemirror/lang-javascript")).javascript(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
