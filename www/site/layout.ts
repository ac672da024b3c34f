/** The page around a view: its header, navigation and footer. */
import { type TemplateResult, nothing } from "lit";
import { html } from "../widgets/index.js";
import { hashOf } from "./fields.js";
import { licencesLink } from "./licences.js";
import { destination } from "./navigation.js";
import { type Route, VIEWS, type ViewName } from "./routes.js";
import { fullNotice, savedWorkButton } from "./saved-work.js";
import { ShareDialog } from "./share/dialog.js";
import type { View } from "./view.js";
import { INVITATION } from "./watch.js";

const LEARN: ViewName[] = ["lesson", "practise", "mistakes", "worksheet"];

function tab(
  current: Route,
  name: ViewName,
  label: TemplateResult | string,
  isCurrent: boolean,
): TemplateResult {
  const stay = (event: MouseEvent): void => {
    if (name === current.name && !event.ctrlKey && !event.metaKey) event.preventDefault();
  };
  const href = hashOf(destination(name, current));
  return html`<a href=${href} aria-current=${isCurrent ? "page" : "false"} @click=${stay}
    >${label}</a
  >`;
}

function presentButton(
  view: View,
  where: "wide-only" | "narrow-only",
): TemplateResult | typeof nothing {
  if (!view.present) return nothing;
  return html`<button class=${where} @click=${() => view.present?.()}>Present</button>`;
}

function header(current: Route): TemplateResult {
  const { name, view } = current;
  const learning = LEARN.includes(name);
  return html`<header class="page">
    <p class="brand">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path d="M4 26Q15-8 26 22" />
        <circle cx="26" cy="24" r="5" />
      </svg>
      <span translate="no">Jump Game</span>
    </p>
    <nav aria-label="Main">
      ${tab(current, "watch", "Watch", name === "watch")}
      ${tab(current, "compare", "Compare", name === "compare")}
      ${tab(current, "lesson", "Learn", learning)}
      ${tab(current, "check", html`Check<span class="wide-only"> my code</span>`, name === "check")}
    </nav>
    ${name === "watch" ? html`<p class="invitation">${INVITATION}</p>` : nothing}
    <button @click=${() => document.body.append(new ShareDialog(view))}>Share</button>
    ${presentButton(view, "wide-only")}
  </header>`;
}

export function page(current: Route): TemplateResult {
  const { name, view } = current;
  if (name === "embed") return html`<main class="bare">${view}</main>`;
  const lessons = LEARN.map((other) => tab(current, other, VIEWS[other].title, other === name));
  return html`${header(current)}
    <main class="page" tabindex="-1">
      ${LEARN.includes(name) ? html`<nav class="subnav" aria-label="Learn">${lessons}</nav>` : nothing}
      ${view}
    </main>
    <footer class="page">
      ${licencesLink()}${savedWorkButton()}${presentButton(view, "narrow-only")}
    </footer>
    ${fullNotice()}`;
}
