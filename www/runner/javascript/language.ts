import type { Language } from "../language.js";

export const javascript: Language = {
  name: "JavaScript",
  listing: "javascript",
  booleans: ["false", "true"],
  recognises: async (code) => (await import("./toolchain.js")).recognises(code),
  starter: ({ entry }) => `var ${entry} = function (nums) {\n    \n};\n`,
  grammar: async () => (await import("@codemirror/lang-javascript")).javascript(),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
