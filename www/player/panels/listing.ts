import type { Scene } from "#generated/glue.js";
import { type TemplateResult, html } from "lit/html.js";
import { guard } from "lit/directives/guard.js";
import { copyFrom } from "../../widgets/index.js";
import { LANGUAGES, type Language, type Line, type Listings, sourceOf } from "../listing.js";

export function coloured({ indent, tokens }: Line): TemplateResult {
  const source = tokens.map((token) =>
    typeof token === "string" ? token : html`<span class=${token[0]}>${token[1]}</span>`,
  );
  return html`<span class="indent">${indent}</span><span class="source">${source}</span>`;
}

/** A run that lacks the wanted language shows the first that it has. */
export function listing(
  listings: Listings,
  wanted: Language,
  scene: Scene,
  choose: (language: Language) => void,
): TemplateResult {
  const offered = (Object.keys(LANGUAGES) as Language[]).filter((id) => listings[id]);
  const language = listings[wanted] ? wanted : (offered[0] ?? wanted);
  const lines = listings[language] ?? [];
  const tab = (id: Language): TemplateResult =>
    html`<button class="quiet" aria-pressed=${id === language} @click=${() => choose(id)}>
      ${LANGUAGES[id]}
    </button>`;
  const row = (line: Line): TemplateResult => {
    const { tags } = line;
    const note = scene.notes.find(({ line }) => tags.includes(line))?.text;
    // The value is an attribute, so that selecting the listing by hand copies only code.
    return html`<div
      class="line ${tags.includes("fault") ? "fault" : ""}"
      aria-current=${tags.includes(scene.line) ? "step" : "false"}
      data-value=${note ?? ""}
    >
      <code>${guard([line], () => coloured(line))}</code>
    </div>`;
  };
  return html`<div class="card code">
    <div class="tabs">
      <div role="group" aria-label="Language">${offered.map(tab)}</div>
      <button
        class="quiet copy"
        aria-live="polite"
        @click=${(event: Event) => copyFrom(event, sourceOf(lines))}
      >
        Copy
      </button>
    </div>
    <div class="lines" role="group" aria-label="Code" tabindex="0">${lines.map(row)}</div>
  </div>`;
}

/** Scrolls the listing, and never the page, to its current line. */
export function revealCurrentLine(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>("[aria-current=step]");
  const box = line?.parentElement;
  if (!line || !box) return;
  const above = line.offsetTop - box.scrollTop;
  if (above < line.offsetHeight || above > box.clientHeight - 2 * line.offsetHeight) {
    box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
  }
}
