/** Downloads the compiler once. A browser's cache is no place for it: files so large are dropped. */
import { createStore, delMany, getMany, keys, set } from "idb-keyval";
import { download } from "../../download.js";
import type { Workshop } from "../../language.js";
import { type Kit, megabytesOf } from "./kit.js";

const NAMES = Object.keys(CLANG_FILES);

/** Where storage is blocked or full, the compiler still works, and is fetched at each visit. */
async function inStore<T>(
  use: (store: ReturnType<typeof createStore>) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await use(createStore("jump-game-compiler", "files"));
  } catch {
    return undefined;
  }
}

export async function loadKit({ report, signal }: Workshop): Promise<Kit> {
  const kept = await inStore(async (store) => {
    const outdated = (await keys<string>(store)).filter((name) => !NAMES.includes(name));
    await delMany(outdated, store);
    return getMany<ArrayBuffer | undefined>(NAMES, store);
  });
  const wanted = Object.entries(CLANG_FILES).filter((_, index) => !kept?.[index]);
  const sizes = Object.fromEntries(wanted);
  const progress = (share: number): void =>
    report(`Downloading the compiler, ${megabytesOf(sizes)} MB`, share);
  if (wanted.length > 0) progress(0);
  const fetchFile = download("The compiler", sizes, signal, progress);

  // One at a time, so that a retry needn't fetch those that had arrived.
  const kit: Partial<Kit> = {};
  for (const [index, name] of NAMES.entries()) {
    const file = kept?.[index] ?? (await fetchFile("clang", name));
    if (!kept?.[index]) await inStore((store) => set(name, file, store));
    kit[name.split("-")[0] as keyof Kit] = file;
  }
  return kit as Kit;
}
