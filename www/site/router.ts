/** Opens the view that the address names, and another whenever the address changes. */
import type { Problem } from "#generated/glue.js";
import { claimAddress, readAddress } from "./address.js";
import { applyOwnArray } from "./array/shown.js";
import { prepareArray } from "./array/source.js";
import { hashOf } from "./fields.js";
import { routeKeys } from "./keys.js";
import { LackingView } from "./lacking.js";
import { drawPage, page } from "./layout.js";
import { Link } from "./link.js";
import { loadFailures, unlessReported, whileBusy } from "./loading.js";
import { onProblem, rememberPlace, shareOwnArray } from "./navigation.js";
import { stopPresenting } from "./present/session.js";
import { problemChoices } from "./problem-controls.js";
import { readProblem } from "./problem-links.js";
import { type Route, TAKING_A_SET, VIEWS, type ViewName, isSharing } from "./routes.js";
import { openingHash } from "./share/offline-file.js";
import { arrayChanges, migrateStorage, storageSpace } from "./work/index.js";

let current: Route | undefined;
let latestLink: Link | undefined;

function draw(): void {
  if (!current) return;
  shareOwnArray(current.view);
  drawPage(page(current, draw));
}

/** Fields belong after the `#`, but people do write them after a `?`. */
function addressed(): Link {
  const { hash, isOwn } = readAddress();
  const query = /[?&](view|algorithms?|nums|pattern)=/.test(location.search) ? location.search : "";
  return new Link(hash || query || openingHash(), isOwn);
}

async function open(): Promise<void> {
  const link = (latestLink = addressed());
  const name = link.choice("view", Object.keys(VIEWS) as ViewName[], "watch");
  const problem = readProblem(link);
  // While the new view is fetched, what is typed must not go to the old problem.
  current?.view.classList.toggle("leaving", current.view.problem !== problem);
  const lack = VIEWS[name].lack?.(problem);
  const isRewritten = isSharing(name) && !lack && applyOwnArray(link, problem);
  await prepareArray(link.fields);
  const view = lack
    ? new LackingView(link, problem, name, lack)
    : await VIEWS[name].open(link, problem);
  if (link !== latestLink) return;

  const previous = current;
  if (previous) rememberPlace(previous);
  claimAddress();
  current = { name, view };
  link.nameUnusedFields();
  // The header shows its problem, and the navigation's links carry that and its set.
  let shown = problem;
  view.addController({
    hostUpdated() {
      if (view.problem !== shown || TAKING_A_SET.includes(name)) draw();
      shown = view.problem;
    },
  });
  if (!view.presenter) stopPresenting();
  if (isRewritten) current.view.rewriteAddress();
  document.title = `${VIEWS[name].title} · Jump Game`;
  document.querySelector("dialog")?.close();
  draw();
  if (previous && previous.name !== name) {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

export async function startRouter(): Promise<void> {
  migrateStorage();
  // Views are drawn too late for the browser to find its place in them.
  history.scrollRestoration = "manual";
  const stay = (error: unknown): void => {
    current?.view.classList.remove("leaving");
    unlessReported(error);
  };
  addEventListener("hashchange", () => void whileBusy(open()).catch(stay));
  problemChoices.addEventListener("choose", (event) => {
    if (current) location.hash = hashOf(onProblem((event as CustomEvent<Problem>).detail, current));
  });
  for (const source of [arrayChanges, storageSpace, loadFailures])
    source.addEventListener("change", draw);
  routeKeys(() => current?.view);
  await open();
}
