/** A problem's course, as the crate describes it. Only the site's edition has these. */
import {
  type Course,
  type Lesson,
  type Mistake,
  type Part,
  type Problem,
  course,
  lessonInput,
} from "#generated/glue.js";
import { numbered } from "../../catalogue/index.js";
import type { NamedInput } from "../../player/index.js";
import { withNames } from "../../solvers/index.js";

const known = new Map<number, Course>();

export function courseOf({ number }: Problem): Course {
  if (!known.has(number)) known.set(number, course(number));
  return known.get(number) as Course;
}

/** Problems that share a format share a lesson. */
export const lessonOf = ({ format }: Problem): Lesson =>
  courseOf(numbered(format.id)).lesson as Lesson;

export const mistakesOf = (problem: Problem): Mistake[] => courseOf(problem).mistakes;

/** The input with which a part of the problem's lesson opens. */
export const inputOfPart = ({ format }: Problem, { number }: Part): NamedInput =>
  withNames(format, lessonInput(format.id, number));

/** Only a part with a question shows its number. */
export const headingOf = ({ number, title, hasQuestion }: Part): string =>
  hasQuestion ? `${number}. ${title}` : title;
