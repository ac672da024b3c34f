/** Downloads the compiler once. A browser's cache is no place for it: files so large are dropped. */
import { clear, createStore, delMany, getMany, keys, set } from "idb-keyval";
import { download } from "../../download.js";
import type { ToolchainContext } from "../../language.js";
import { type CompilerFiles, megabytesOf } from "./files.js";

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

export async function storedCompilerBytes(): Promise<number> {
  const names = (await inStore((store) => keys<string>(store))) ?? [];
  return names.reduce((bytes, name) => bytes + (CLANG_FILES[name] ?? 0), 0);
}

export async function forgetCompiler(): Promise<void> {
  await inStore(clear);
}

export async function loadCompilerFiles({
  report,
  signal,
}: ToolchainContext): Promise<CompilerFiles> {
  const cached = await inStore(async (store) => {
    const outdated = (await keys<string>(store)).filter((name) => !NAMES.includes(name));
    await delMany(outdated, store);
    return getMany<ArrayBuffer | undefined>(NAMES, store);
  });
  const wanted = Object.entries(CLANG_FILES).filter((_, index) => !cached?.[index]);
  const sizes = Object.fromEntries(wanted);
  const progress = (share: number): void =>
    report(`Downloading the compiler, ${megabytesOf(sizes)} MB`, share);
  if (wanted.length > 0) progress(0);
  const fetchFile = download("The compiler", sizes, signal, progress);

  // One at a time, so that a retry needn't fetch those that had arrived.
  const files: Partial<CompilerFiles> = {};
  for (const [index, name] of NAMES.entries()) {
    const file = cached?.[index] ?? (await fetchFile("clang", name));
    if (!cached?.[index]) await inStore((store) => set(name, file, store));
    files[name.split("-")[0] as keyof CompilerFiles] = file;
  }
  return files as CompilerFiles;
}
