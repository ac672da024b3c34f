/** Where the navigation and the problem chooser lead, and what they take along from the view on screen. */
import type { Problem } from "#generated/glue.js";
import { withArray } from "./array/source.js";
import type { Fields } from "./fields.js";
import { SHARING_VIEWS, problemIn } from "./problem-links.js";
import { siblingsOf } from "./problem-lists.js";
import { type Route, TAKING_A_SET, VIEWS, type ViewName, isSharing } from "./routes.js";
import type { View } from "./view.js";
import { type Slot, lastFieldsOf, ownArrayOf } from "./work/index.js";

const keyOf = (name: ViewName, { number, format }: Problem): number =>
  VIEWS[name].isShared ? format.id : number;

/** The slots that may say where a view was left on this problem: its latest place, and its own. */
function placesOf(name: ViewName, problem: Problem): Slot<Fields>[] {
  const isOnIt = (slot: Slot<Fields>): boolean => {
    const fields = slot.get();
    return !!fields && keyOf(name, problemIn(fields)) === keyOf(name, problem);
  };
  return [lastFieldsOf(name), lastFieldsOf(name, keyOf(name, problem))].filter(isOnIt);
}

export function rememberPlace({ name, view }: Route): void {
  if (VIEWS[name].lack?.(view.problem)) return;
  const { fields, resumed = fields } = view.describe();
  lastFieldsOf(name).set(resumed);
  lastFieldsOf(name, keyOf(name, view.problem)).set(resumed);
}

/** What a first visit takes along: the language, and a set or an array. */
function firstVisit(name: ViewName, problem: Problem, { name: from, view }: Route): Fields {
  const hasSameFormat = view.problem.format.id === problem.format.id;
  if (TAKING_A_SET.includes(name) && TAKING_A_SET.includes(from))
    return hasSameFormat ? { nums: view.describe().fields.nums } : {};
  if (!isSharing(name))
    return { code: name === "mistakes" ? lastFieldsOf(name).get()?.code : undefined };
  const linked = hasSameFormat ? view.array?.fromLink : undefined;
  return {
    ...(ownArrayOf(problem).current?.array ?? linked),
    code: lastFieldsOf(name).get()?.code,
  };
}

/** Where a view was left on this problem. */
export function destination(name: ViewName, problem: Problem, current: Route): Fields {
  const start = { view: name, problem: problem.number };
  if (VIEWS[name].lack?.(problem)) return start;
  const last = placesOf(name, problem)[0]?.get() ?? firstVisit(name, problem, current);
  const fields = { ...start, ...last, ...start };
  // Predict was left on a solver of the other problem that shares the place.
  const withoutSolver = { ...fields, algorithm: undefined, picks: undefined, question: undefined };
  return problemIn(fields) === problem ? fields : withoutSolver;
}

/** The view on screen, on another problem. It keeps its language, and an array that both take. */
export function onProblem(problem: Problem, current: Route): Fields {
  const { name, view } = current;
  rememberPlace(current);
  const [there, { fields, array }] = [destination(name, problem, current), view.describe()];
  const hasLanguage = (name === "watch" || name === "check") && there.code !== fields.code;
  // In Check, the rest of a place is about the draft in its own language.
  const spoken =
    name === "check"
      ? { view: name, problem: problem.number, ...firstVisit(name, problem, current) }
      : there;
  const place = hasLanguage ? { ...spoken, code: fields.code } : there;
  return array && view.array && view.problem.format.id === problem.format.id
    ? withArray(place, array)
    : place;
}

/** While a view shows the user's array, the navigation takes it to the others too. */
export function shareOwnArray({ array }: View): void {
  if (!array || array.entry !== array.own.current) return;
  const problems = siblingsOf(array.problem);
  for (const place of SHARING_VIEWS.flatMap((name) => problems.flatMap((it) => placesOf(name, it))))
    place.set(withArray(place.get() ?? {}, array.entry.array));
}
