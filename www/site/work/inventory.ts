/** All that this browser has stored, in pieces that the user can know and delete. */
import { grouped } from "../../common/index.js";
import {
  CODE_LANGUAGES,
  CODE_LANGUAGE_IDS,
  type CodeLanguage,
  compilerCache,
} from "../../runner/index.js";
import * as arrayStore from "./array-store.js";
import { Draft } from "./draft.js";
import { sharedNames, textSlot } from "./storage.js";

export interface StoredItem {
  label: string;
  bytes: number;
  delete(): unknown;
}

const DRAFT = /^(?:draft|other-drafts|replaced-draft|linked-draft):(\d+):(\w+)$/;
const PROGRESS = {
  "The lessons": /^(replaced-)?lesson:/,
  Practise: /^(replaced-)?(play|predict):/,
  Mistakes: /^(replaced-)?mistake:/,
};

const slotOf = (name: string): ReturnType<typeof textSlot> => textSlot("localStorage", name);
const sizeOf = (names: string[]): number =>
  names.reduce((size, name) => size + name.length + (slotOf(name).get()?.length ?? 0), 0);

/** Each problem and language that has any version of a draft, with the names that hold those. */
export function storedDrafts(): { problem: number; language: CodeLanguage; names: string[] }[] {
  const drafts = new Map<string, ReturnType<typeof storedDrafts>[number]>();
  for (const name of sharedNames()) {
    const [, problem, id] = DRAFT.exec(name) ?? [];
    const language = CODE_LANGUAGE_IDS.find((known) => known === id);
    if (!language) continue;
    const draft = drafts.get(`${problem}:${id}`) ?? {
      problem: Number(problem),
      language,
      names: [],
    };
    draft.names.push(name);
    drafts.set(`${problem}:${id}`, draft);
  }
  return [...drafts.values()];
}

async function longArray(name: string): Promise<StoredItem> {
  const nums = (await arrayStore.read(name)) ?? new Int32Array();
  return {
    label: `An array of ${grouped(nums.length)} cells: ${nums.subarray(0, 5).join(", ")}, …`,
    bytes: nums.byteLength,
    delete: () => arrayStore.remove(name),
  };
}

/** The largest come first. */
export async function inventory(): Promise<StoredItem[]> {
  const drafts = storedDrafts().map(({ problem, language, names }) => ({
    label: `Your ${CODE_LANGUAGES[language].name} code for ${problem}`,
    bytes: sizeOf(names),
    delete: () => new Draft(problem, language).delete(),
  }));
  const progress = Object.entries(PROGRESS).map(([label, pattern]) => {
    const names = sharedNames().filter((name) => pattern.test(name));
    const forget = (): void => names.forEach((name) => slotOf(name).set(undefined));
    return { label: `${label}: your progress`, bytes: sizeOf(names), delete: forget };
  });
  const cache = await compilerCache();
  const compiler = {
    label: "The C++ compiler, which can be fetched again",
    bytes: await cache.storedCompilerBytes(),
    delete: cache.forgetCompiler,
  };
  const arrays: StoredItem[] = [];
  for (const name of await arrayStore.names()) arrays.push(await longArray(name));
  return [...drafts, ...progress, ...arrays, compiler]
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);
}
