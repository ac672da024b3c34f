/** Saves all of the user's work as one file, and adds such a file's work to what is here. */
import type { Format } from "#generated/glue.js";
import { problems } from "../../catalogue/index.js";
import { messageOf } from "../../common/index.js";
import * as arrayStore from "./array-store.js";
import { ownArrayOf } from "./array.js";
import { Draft } from "./draft.js";
import { storedDrafts } from "./inventory.js";
import { LinkedWork } from "./linked-work.js";
import { enteredIn, progress, withEarned } from "./progress.js";
import { FIRST_FORMAT, jsonSlot, sharedNames } from "./storage.js";
import { TypedSets } from "./typed-sets.js";
import {
  MOST_BYTES,
  PROGRESS_NAMES,
  SET_VIEWS,
  VERSION,
  type WorkFile,
  readWorkFile,
} from "./work-file.js";

const LIMIT = `the limit of ${MOST_BYTES / 2 ** 20} MiB`;

const formats = (): Format[] =>
  problems().flatMap(({ number, format }) => (number === format.id ? [format] : []));

const formatOf = (problem = FIRST_FORMAT.id): Format | undefined =>
  formats().find(({ id }) => id === problem);

const workNamed = (name: string): LinkedWork<object> =>
  new LinkedWork(jsonSlot("localStorage", name));

function progressNamed(pattern: RegExp): { name: string; work?: object; earlier: object[] }[] {
  const names = new Set(sharedNames().map((name) => name.replace(/^replaced-/, "")));
  return [...names]
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, work: workNamed(name).get(), earlier: workNamed(name).replaced.all }));
}

export async function saveWork(): Promise<Blob> {
  const drafts = storedDrafts().map(({ problem, language }) => {
    const draft = new Draft(problem, language);
    return {
      problem,
      language,
      code: draft.open(),
      earlier: [...draft.replaced.all, ...draft.otherVersions],
      linkEdits: draft.linkEdits.all,
    };
  });
  const arrays: WorkFile["arrays"] = [];
  // Format 2 named a lesson's array by its part, which another browser may have used for another.
  const renamed = new Map<unknown, string>();
  for (const name of await arrayStore.names()) {
    const nums = await arrayStore.read(name);
    if (nums && name.startsWith("lesson-")) renamed.set(name, arrayStore.nameOf(nums));
    if (nums) arrays.push({ name: renamed.get(name) ?? name, nums: nums.join() });
  }
  const kinds = Object.entries(PROGRESS_NAMES).map(
    ([kind, pattern]) => [kind, progressNamed(pattern)] as const,
  );
  const inputs = problems().flatMap((problem) => {
    const { array, refused } = ownArrayOf(problem).current ?? {};
    return array && problem.number === problem.format.id
      ? [{ problem: problem.number, array, refused }]
      : [];
  });
  const sets = SET_VIEWS.flatMap((view) =>
    formats().flatMap((format) =>
      new TypedSets(view, format).all.map((set) => ({ view, problem: format.id, ...set })),
    ),
  );
  const positions = formats().flatMap((format) => {
    const position = progress.lesson(format).position.get();
    return position ? [{ problem: format.id, ...position }] : [];
  });
  const work = {
    jumpGameWork: VERSION,
    drafts,
    ...Object.fromEntries(kinds),
    inputs,
    sets,
    positions,
    arrays,
  };
  const text = JSON.stringify(
    work,
    (key, value: unknown) => (key === "kept" && renamed.get(value)) || value,
  );
  const file = new Blob([`${text}\n`], { type: "application/json" });
  if (file.size > MOST_BYTES)
    throw new Error(`It would be larger than ${LIMIT}. Delete some long arrays first.`);
  return file;
}

function addDraft({
  problem,
  language,
  code,
  earlier,
  linkEdits,
}: WorkFile["drafts"][number]): void {
  const draft = new Draft(problem, language);
  draft.replaced.merge(earlier);
  draft.linkEdits.merge(linkEdits);
  if (code !== undefined) draft.replace(code);
  draft.replaced.remove(code);
}

function addProgress({
  name,
  work,
  earlier,
}: {
  name: string;
  work?: object;
  earlier: object[];
}): void {
  const here = workNamed(name);
  here.replaced.merge(earlier);
  // A place in a run, or a tick, is no reason to set aside what was entered here.
  if (enteredIn(work) || !enteredIn(here.get())) here.replace(work ?? here.get());
  else here.set(withEarned(here.get(), work));
}

/** The array that was here is an Undo away. */
function addInput({ problem: number, array, refused }: WorkFile["inputs"][number]): void {
  const problem = problems().find((problem) => problem.number === number);
  const own = problem && ownArrayOf(problem);
  own?.enter({ array, notes: [], refused }, own.current);
}

/** The file's work is shown, and what was here is set aside. Resolves to the file's contents. */
export async function openWork(file: File): Promise<WorkFile> {
  let work: WorkFile;
  try {
    if (file.size > MOST_BYTES) throw new Error(`is larger than ${LIMIT}`);
    work = readWorkFile(await file.text());
  } catch (error) {
    throw new Error(`“${file.name}” ${messageOf(error)}. Nothing was changed.`, { cause: error });
  }
  const known = new Set(await arrayStore.names());
  for (const { name, nums } of work.arrays)
    if (!known.has(name)) await arrayStore.put(name, Int32Array.from(nums.split(","), Number));
  work.drafts.forEach(addDraft);
  work.inputs.forEach(addInput);
  for (const { view, problem, ...set } of work.sets.toReversed()) {
    const format = formatOf(problem);
    if (format) new TypedSets(view, format).add(set);
  }
  [...work.parts, ...work.games, ...work.quizzes, ...work.mistakes].forEach(addProgress);
  const lone = work.position && [{ ...work.position, problem: undefined }];
  for (const { problem, ...position } of work.positions ?? lone ?? []) {
    const format = formatOf(problem);
    const slot = format && progress.lesson(format).position;
    if (!slot?.get()) slot?.set(position);
  }
  return work;
}
