/** How far the learner has come. Each piece has its own key, so two tabs don't undo each other. */
import type { Format } from "#generated/glue.js";
import type { GameProgress, QuizProgress } from "../../exercises/index.js";
import type { Fields } from "../fields.js";
import type { Place } from "../place.js";
import { type Slot, jsonSlot, scoped } from "./storage.js";

export interface PartProgress extends Place {
  /** The reader's own array, as a link names it. */
  array?: Fields;
  refused?: string;
  /** The rule that they chose to test, where there is a choice. */
  algorithm?: string;
  picked?: number;
  /** Whether its explanation has been earned, on this array or an earlier one. */
  explained?: boolean;
}

export interface ReadingPosition {
  part: number;
  /** How much of that part has scrolled off the top, as a share of its height. */
  share: number;
}

export interface MistakeProgress extends Pick<Place, "step" | "pan"> {
  /** The text in the field, and the text last tried. */
  typed?: string;
  tried?: string;
  hinted?: boolean;
  broken?: boolean;
  /** Where the right solver's player is. */
  solver?: Place;
}

const slot = <T>(name: string): Slot<T> => jsonSlot("localStorage", name);

interface LessonProgress {
  part(number: number): Slot<PartProgress>;
  position: Slot<ReadingPosition>;
  game: Slot<GameProgress>;
}

export const progress = {
  lesson: (format: Pick<Format, "id">): LessonProgress => ({
    part: (number) => slot(`${scoped("lesson", format)}:${number}`),
    position: slot(`${scoped("lesson", format)}:position`),
    game: slot(`${scoped("lesson", format)}:game`),
  }),
  /** `array` is `<seed>:<round>`, or `own:` and the input. */
  game: (format: Format, array: string) => slot<GameProgress>(`${scoped("play", format)}:${array}`),
  quiz: (array: string, algorithm: string) => slot<QuizProgress>(`predict:${array}:${algorithm}`),
  mistake: (id: string) => slot<MistakeProgress>(`mistake:${id}`),
};

/** What has been earned stays earned, whichever version of the work is shown. */
const EARNED = ["explained", "hinted", "broken"];
/** These say only where a player is, and were not entered. */
const PLACES = ["step", "pan", "code", "solver", "algorithm"];

/** What the user entered, in a form that can be compared. It is empty if they entered nothing. */
export function enteredIn(work: object | undefined): string {
  const entries = Object.entries(work ?? {}).filter(
    ([name, value]) => value !== undefined && ![...EARNED, ...PLACES].includes(name),
  );
  return entries
    .map((entry) => JSON.stringify(entry))
    .sort()
    .join();
}

export function withEarned<T extends object>(
  work: T | undefined,
  own: T | undefined,
): T | undefined {
  const earned = Object.entries(own ?? {}).filter(
    ([name, value]) => value && EARNED.includes(name),
  );
  return earned.length > 0 ? ({ ...work, ...Object.fromEntries(earned) } as T) : work;
}
