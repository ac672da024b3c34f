/** Where the navigation's links lead, and what they take along from the view on screen. */
import { numbered } from "../catalogue/index.js";
import type { Fields } from "./fields.js";
import { withArray } from "./array/source.js";
import { SHARING_VIEWS, fieldsFor, problemIn } from "./problem-links.js";
import { usualRace } from "./problem-lists.js";
import { type Route, TAKING_A_SET, type ViewName, isSharing } from "./routes.js";
import type { View } from "./view.js";
import { lastFieldsOf } from "./work/index.js";

/** What a first visit takes along: a set, or a link's array if the user has none of their own. */
function broughtTo(name: ViewName, current: Route): Fields | undefined {
  if (TAKING_A_SET.includes(name) && TAKING_A_SET.includes(current.name))
    return { nums: current.view.describe().fields.nums };
  const { array } = current.view;
  if (!isSharing(name) || !array || array.own.current) return undefined;
  const fits = array.problem.format.id === problemIn({ view: name }).format.id;
  return fits ? array.fromLink : undefined;
}

/** Where a view was left, unless that was on another problem's input than the one now shown. */
export function destination(name: ViewName, current: Route): Fields {
  const [last, array] = [lastFieldsOf(name).get(), current.view.array];
  const usual = last ?? { view: name, ...broughtTo(name, current) };
  if (!array || !isSharing(name) || problemIn(usual).format.id === array.problem.format.id)
    return usual;
  // Compare shows another problem in place of one that it can't race, which is no choice of theirs.
  if (current.name === "compare" && !usualRace(problemIn(usual))) return usual;
  const fields = fieldsFor(name, numbered(array.problem.format.id));
  return fields
    ? { ...fields, ...(array.own.current?.array ?? array.fromLink), code: last?.code }
    : usual;
}

/** While a view shows the user's array, the navigation takes it to the others too. */
export function shareOwnArray({ array }: View): void {
  if (!array || array.entry !== array.own.current) return;
  for (const last of SHARING_VIEWS.map(lastFieldsOf)) {
    const fields = last.get();
    if (fields && problemIn(fields).format.id === array.problem.format.id)
      last.set(withArray(fields, array.entry.array));
  }
}
