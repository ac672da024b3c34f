import type { Language } from "../language.js";

export const python: Language = {
  name: "Python",
  listing: "python",
  booleans: ["False", "True"],
  recognises: (code) => /^[ \t]*def[ \t]+\w+[ \t]*\(/m.test(code),
  starter: ({ entry, returns }) =>
    `class Solution:\n    def ${entry}(self, nums: List[int]) -> ${returns}:\n        pass\n`,
  grammar: async () => (await import("@codemirror/lang-python")).python(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
