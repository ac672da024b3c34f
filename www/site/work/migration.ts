/** Brings what format 2 stored into today's form. `docs/links.md` lists both. */
import { type PartProgress, progress } from "./progress.js";
import { FIRST_FORMAT, sharedNames, textSlot } from "./storage.js";
import { Versions } from "./versions.js";

function migrateOtherDraft(name: string): void {
  const slot = textSlot("localStorage", name);
  const others = new Versions<string>(name.replace("other-draft:", "other-drafts:"));
  if (others.add(slot.get() ?? "")) slot.set(undefined);
}

function migratePart(number: number): void {
  const slot = progress.lesson(FIRST_FORMAT).part(number);
  const { nums, ...rest } = (slot.get() ?? {}) as PartProgress & { nums?: number[] | string };
  if (nums)
    slot.set({ ...rest, array: typeof nums === "string" ? { kept: nums } : { nums: nums.join() } });
}

export function migrateStorage(): void {
  for (const name of sharedNames()) {
    const [, part] = /^lesson:(\d+)$/.exec(name) ?? [];
    if (part) migratePart(Number(part));
    if (name.startsWith("other-draft:")) migrateOtherDraft(name);
  }
}
