import { c } from "./c/language.js";
import { cpp } from "./cpp/language.js";
import { java } from "./java/language.js";
import { javascript } from "./javascript/language.js";
import type { Language } from "./language.js";
import { python } from "./python/language.js";
import { typescript } from "./typescript/language.js";

/** By the names that links and drafts use. */
export const CODE_LANGUAGES = { python, javascript, typescript, cpp, c, java } satisfies Record<
  string,
  Language
>;

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

export const CODE_LANGUAGE_IDS = Object.keys(CODE_LANGUAGES) as CodeLanguage[];
