import { cpp, toolchainFor } from "../cpp/language.js";
import type { Language } from "../language.js";
import { parametersOf } from "../signature.js";
import { signsOf } from "../tree/signs.js";

const FORMS = {
  numbers: "int* #, int #Size",
  pairs: "int** #, int #Size, int* #ColSize",
  bits: "char* #",
  whole: "int #",
};

export const c: Language = {
  ...cpp,
  name: "C",
  recognises: (code) => signsOf(code).c,
  starter(problem) {
    const { entry, returns } = problem.judging;
    return `${returns} ${entry}(${parametersOf(problem, FORMS)}) {\n    \n}\n`;
  },
  toolchain: () => toolchainFor("c"),
};
