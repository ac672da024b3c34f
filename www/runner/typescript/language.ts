import type { Language } from "../language.js";

const TYPES: Record<string, string> = { bool: "boolean", int: "number" };

export const typescript: Language = {
  name: "TypeScript",
  listing: "javascript",
  booleans: ["false", "true"],
  recognises: async (code) => (await import("./toolchain.js")).recognises(code),
  starter: ({ entry, returns }) =>
    `function ${entry}(nums: number[]): ${TYPES[returns]} {\n    \n}\n`,
  grammar: async () =>
    (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  toolchain: async () => (await import("./toolchain.js")).toolchain,
};
