import { cpp, toolchainFor } from "../cpp/language.js";
import type { Language } from "../language.js";
import { signsOf } from "../tree/signs.js";

export const c: Language = {
  ...cpp,
  name: "C",
  recognises: (code) => signsOf(code).c,
  starter: ({ entry, returns }) => `${returns} ${entry}(int* nums, int numsSize) {\n    \n}\n`,
  toolchain: () => toolchainFor("c"),
};
