import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";

const FORMS = {
  numbers: "#: List[int]",
  pairs: "#: List[List[int]]",
  bits: "#: str",
  whole: "#: int",
};

export const python: Language = {
  name: "Python",
  listing: "python",
  booleans: ["False", "True"],
  comment: "#",
  needsSite: true,
  recognises: (code) => /^[ \t]*def[ \t]+\w+[ \t]*\(/m.test(code),
  starter(problem) {
    const { entry, returns } = problem.judging;
    return `class Solution:\n    def ${entry}(self, ${parametersOf(problem, FORMS)}) -> ${returns}:\n        pass\n`;
  },
  grammar: async () => (await import("@codemirror/lang-python")).python(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
