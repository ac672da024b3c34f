/** Opens the view that the address names, and another whenever the address changes. */
import { render } from "lit";
import { claimAddress, readAddress } from "./address.js";
import { applyOwnArray } from "./array/shown.js";
import { routeKeys } from "./keys.js";
import { page } from "./layout.js";
import { Link } from "./link.js";
import { shareOwnArray } from "./navigation.js";
import { problemIn } from "./problem-links.js";
import { type Route, TAKING_A_SET, VIEWS, type ViewName, isSharing } from "./routes.js";
import { openingHash } from "./share/offline-file.js";
import {
  arrayChanges,
  arrayStore,
  lastFieldsOf,
  migrateStorage,
  storageSpace,
} from "./work/index.js";

let current: Route | undefined;
let latestLink: Link | undefined;

function draw(): void {
  if (!current) return;
  shareOwnArray(current.view);
  render(page(current), document.body);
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
  const isRewritten = isSharing(name) && applyOwnArray(link, problemIn(link.fields));
  const { kept } = link.fields;
  if (kept) await arrayStore.load(String(kept));
  const view = await VIEWS[name].open(link);
  if (link !== latestLink) return;

  const previous = current;
  if (previous) {
    const { fields, resumed = fields } = previous.view.describe();
    lastFieldsOf(previous.name).set(resumed);
  }
  claimAddress();
  current = { name, view };
  link.nameUnusedFields();
  // The navigation's links carry its set.
  if (TAKING_A_SET.includes(name)) current.view.addController({ hostUpdated: draw });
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
  addEventListener("hashchange", () => void open());
  arrayChanges.addEventListener("change", draw);
  storageSpace.addEventListener("change", draw);
  routeKeys(() => current?.view);
  await open();
}
