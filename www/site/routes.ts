/** Every view, by the name that a link gives it. */
import { CheckView } from "./check/check.js";
import { readCode } from "./check/linked-code.js";
import { CompareView } from "./compare/compare.js";
import { EmbedView } from "./embed/embed.js";
import { LessonView } from "./learn/lesson.js";
import { MistakesView } from "./learn/mistakes.js";
import { PractiseView } from "./learn/practise.js";
import { WorksheetView } from "./learn/worksheet.js";
import type { Link } from "./link.js";
import { SHARING_VIEWS, type SharingView } from "./problem-links.js";
import type { View } from "./view.js";
import { WatchView } from "./watch.js";

export const VIEWS = {
  watch: { title: "Watch", open: (link: Link) => new WatchView(link) },
  compare: { title: "Compare", open: (link: Link) => new CompareView(link) },
  lesson: { title: "Lesson", open: (link: Link) => new LessonView(link) },
  practise: { title: "Practise", open: (link: Link) => new PractiseView(link) },
  mistakes: { title: "Mistakes", open: (link: Link) => new MistakesView(link) },
  worksheet: { title: "Worksheet", open: (link: Link) => new WorksheetView(link) },
  check: {
    title: "Check my code",
    open: async (link: Link) => new CheckView(link, await readCode(link)),
  },
  embed: { title: "Player", open: (link: Link) => new EmbedView(link) },
};
export type ViewName = keyof typeof VIEWS;

export interface Route {
  name: ViewName;
  view: View;
}

/** The views that take a set of arrays. */
export const TAKING_A_SET: ViewName[] = ["practise", "worksheet"];

export const isSharing = (name: ViewName): name is SharingView =>
  SHARING_VIEWS.some((view) => view === name);
