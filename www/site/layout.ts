/** The page around a view: its header, navigation and footer. */
import { type TemplateResult, nothing, render } from "lit";
import { html } from "../widgets/index.js";
import { loadEdition } from "./editions.js";
import { hashOf } from "./fields.js";
import { licencesLink } from "./licences.js";
import { loadFailure, loaded, unlessReported, whileBusy } from "./loading.js";
import { destination } from "./navigation.js";
import { startPresenting } from "./present/session.js";
import { problemChooser } from "./problem-controls.js";
import { type Route, VIEWS, type ViewName } from "./routes.js";
import { statement } from "./statement.js";
import type { View } from "./view.js";
import { FULL, isFull } from "./work/index.js";

const LEARN: ViewName[] = ["lesson", "practise", "mistakes", "worksheet"];

/** It stays open from view to view. */
let showsStatement = false;

/** While the dialog's code is on its way, the user may click again, or leave the view. */
function openDialog(making: Promise<() => HTMLElement>): void {
  const view = document.querySelector("main > :last-child");
  void whileBusy(Promise.all([loaded(making), loadEdition("site")])).then(([make]) => {
    if (view?.isConnected && !document.querySelector("site-share, site-saved-work"))
      document.body.append(make());
  }, unlessReported);
}

const openShare = (view: View): void =>
  openDialog(
    import("./share/dialog.js").then(
      ({ ShareDialog }) =>
        () =>
          new ShareDialog(view),
    ),
  );

const openSavedWork = (): void =>
  openDialog(
    import("./saved-work.js").then(
      ({ SavedWorkDialog }) =>
        () =>
          new SavedWorkDialog(),
    ),
  );

function tab(
  current: Route,
  name: ViewName,
  label: TemplateResult | string,
  isCurrent: boolean,
): TemplateResult {
  const stay = (event: MouseEvent): void => {
    if (name === current.name && !event.ctrlKey && !event.metaKey) event.preventDefault();
  };
  const href = hashOf(destination(name, current.view.problem, current));
  return html`<a href=${href} aria-current=${isCurrent ? "page" : "false"} @click=${stay}
    >${label}</a
  >`;
}

function presentButton(
  view: View,
  where: "wide-only" | "narrow-only",
): TemplateResult | typeof nothing {
  if (!view.presenter?.isOffered) return nothing;
  return html`<button class=${where} @click=${startPresenting}>Present</button>`;
}

function header(current: Route, redraw: () => void): TemplateResult {
  const { name, view } = current;
  const learning = LEARN.includes(name);
  const toggleStatement = (): void => {
    showsStatement = !showsStatement;
    redraw();
  };
  return html`<header class="page">
    <p class="brand">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path d="M4 26Q15-8 26 22" />
        <circle cx="26" cy="24" r="5" />
      </svg>
      <span translate="no">Jump Game</span>
    </p>
    <div class="subject">
      ${problemChooser(view.problem)}
      <button
        class="quiet"
        aria-controls="statement"
        aria-expanded=${showsStatement}
        @click=${toggleStatement}
      >
        Rule and limits
      </button>
    </div>
    <nav aria-label="Main">
      ${tab(current, "watch", "Watch", name === "watch" || name === "proof")}
      ${tab(current, "compare", "Compare", name === "compare")}
      ${tab(current, "lesson", "Learn", learning)}
      ${tab(current, "check", html`Check<span class="wide-only"> my code</span>`, name === "check")}
    </nav>
    <button @click=${() => openShare(view)}>Share</button>
    ${presentButton(view, "wide-only")}
    <div id="statement" class="card" ?hidden=${!showsStatement}>
      ${showsStatement ? statement(view.problem) : nothing}
    </div>
  </header>`;
}

/** What concerns the whole page. It stays in sight, since its cause may be anywhere. */
function alerts(): TemplateResult {
  const failure = loadFailure();
  const full = html`<p>${FULL}</p>
    <button @click=${openSavedWork}>Make room</button>`;
  const failed = html`<p>${failure}</p>
    <button @click=${() => location.reload()}>Reload</button>`;
  const alert = (content: TemplateResult): TemplateResult =>
    html`<div class="error actions page-alert" role="alert">${content}</div>`;
  return html`${isFull() ? alert(full) : nothing}${failure ? alert(failed) : nothing}`;
}

/** Takes the place of the frame that the HTML painted. */
export function drawPage(content: TemplateResult): void {
  document.getElementById("frame")?.remove();
  render(content, document.body);
}

export function page(current: Route, redraw: () => void): TemplateResult {
  const { name, view } = current;
  if (name === "embed") return html`<main class="bare">${view}</main>`;
  const lessons = LEARN.map((other) => tab(current, other, VIEWS[other].title, other === name));
  return html`${header(current, redraw)}
    <main class="page" tabindex="-1">
      ${LEARN.includes(name) ? html`<nav class="subnav" aria-label="Learn">${lessons}</nav>` : nothing}
      ${view}
    </main>
    <footer class="page">
      ${licencesLink()}<button class="quiet" @click=${openSavedWork}>Saved work</button
      >${presentButton(view, "narrow-only")}
    </footer>
    ${alerts()}`;
}
