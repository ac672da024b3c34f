/** Every view, by the name that a link gives it. All but Watch are fetched when they are first opened. */
import type { Problem } from "#generated/glue.js";
import { editionWith, loadEdition } from "./editions.js";
import type { Link } from "./link.js";
import { loaded } from "./loading.js";
import { SHARING_VIEWS, type SharingView } from "./problem-links.js";
import type { View } from "./view.js";
import { WatchView, readAlgorithm } from "./watch.js";

interface ViewKind {
  title: string;
  /** What it lacks for this problem, if it has nothing to show. */
  lack?(problem: Problem): string | false;
  /** Whether 55 and 45 have one place in it, and not one each. */
  isShared?: boolean;
  open(link: Link, problem: Problem): Promise<View>;
}

type ViewClass = new (link: Link, problem: Problem) => View;

/** Resolves once its code has come, with the elements and the edition that it needs. */
async function withTheRest<Code>(code: Promise<Code>): Promise<Code> {
  const exercises = loaded(import("../exercises/index.js"));
  const [own, { defineExercises }] = await Promise.all([
    loaded(code),
    exercises,
    loadEdition("site"),
  ]);
  defineExercises();
  return own;
}

const lazily =
  (fetchClass: () => Promise<ViewClass>): ViewKind["open"] =>
  async (link, problem) =>
    new (await withTheRest(fetchClass()))(link, problem);

const views = {
  watch: {
    title: "Watch",
    async open(link, problem) {
      const algorithm = readAlgorithm(link, problem);
      await loadEdition(editionWith(algorithm));
      return new WatchView(link, algorithm);
    },
  },
  proof: {
    title: "Why it is right",
    lack: (problem) => problem.arguments.length === 0 && "no greedy choice to test",
    open: lazily(async () => (await import("./proof/proof.js")).ProofView),
  },
  compare: {
    title: "Compare",
    isShared: true,
    open: lazily(async () => (await import("./compare/compare.js")).CompareView),
  },
  lesson: {
    title: "Lesson",
    isShared: true,
    open: lazily(async () => (await import("./learn/lesson.js")).LessonView),
  },
  practise: {
    title: "Practise",
    isShared: true,
    open: lazily(async () => (await import("./learn/practise.js")).PractiseView),
  },
  mistakes: {
    title: "Mistakes",
    open: lazily(async () => (await import("./learn/mistakes.js")).MistakesView),
  },
  worksheet: {
    title: "Worksheet",
    isShared: true,
    open: lazily(async () => (await import("./learn/worksheet.js")).WorksheetView),
  },
  check: {
    title: "Check my code",
    open: async (link, problem) =>
      (await withTheRest(import("./check/check.js"))).openCheck(link, problem),
  },
  embed: {
    title: "Player",
    async open(link, problem) {
      const { element = "game", algorithm = problem.reference } = link.fields;
      const code = import("./embed/embed.js");
      const [{ EmbedView }] = await (element === "game"
        ? Promise.all([loaded(code), loadEdition(editionWith(`${algorithm}`))])
        : Promise.all([withTheRest(code)]));
      return new EmbedView(link, problem);
    },
  },
} satisfies Record<string, ViewKind>;

export type ViewName = keyof typeof views;
export const VIEWS: Record<ViewName, ViewKind> = views;

export interface Route {
  name: ViewName;
  view: View;
}

/** The views that take a set of arrays. */
export const TAKING_A_SET: ViewName[] = ["practise", "worksheet"];

export const isSharing = (name: ViewName): name is SharingView =>
  SHARING_VIEWS.some((view) => view === name);
