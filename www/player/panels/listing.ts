import type { Scene, Tint } from "#generated/glue.js";
import type { TemplateResult } from "lit/html.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { clamp } from "../../common/index.js";
import { copyFrom, html, tinted } from "../../widgets/index.js";
import { LANGUAGES, type Language, type Line, type Listings, sourceOf } from "../listing.js";
import type { Names } from "../names.js";

export function coloured({ indent, tokens }: Line, tints: Tint[]): TemplateResult {
  const source = tokens.map((token) =>
    typeof token === "string"
      ? tinted(token, tints)
      : html`<span class=${token[0]}>${token[1]}</span>`,
  );
  return html`<span class="indent">${indent}</span><span class="source">${source}</span>`;
}

const EVERY_LANGUAGE = Object.keys(LANGUAGES) as Language[];

export function languageSelect(
  chosen: Language,
  choose: (language: Language) => void,
  offered = EVERY_LANGUAGE,
): TemplateResult {
  const change = (event: Event): void =>
    choose((event.target as HTMLSelectElement).value as Language);
  return html`<select translate="no" aria-label="Language" @change=${change}>
    ${offered.map((id) => html`<option value=${id} .selected=${live(id === chosen)}>${LANGUAGES[id]}</option>`)}
  </select>`;
}

/** The line that opens the last of the outermost loops. */
function mainLoop(lines: Line[]): Line | undefined {
  const loops = lines.filter(({ tokens }) => /^keyword,(for|while)$/.test(String(tokens[0])));
  return loops.findLast(({ indent }) => indent === loops[0]?.indent);
}

/** A run that lacks the wanted language shows the first that it has. */
export function listing(
  listings: Listings,
  wanted: Language,
  scene: Scene,
  names: Names,
  choose: (language: Language) => void,
): TemplateResult {
  const offered = EVERY_LANGUAGE.filter((id) => listings[id]);
  const language = listings[wanted] ? wanted : (offered[0] ?? wanted);
  const lines = (listings[language] ?? []).map((line) => names.line(line));
  const loop = mainLoop(lines);
  const row = (line: Line): TemplateResult => {
    const { tags } = line;
    const note = scene.notes.find(({ line }) => tags.includes(line))?.text;
    // The value is an attribute, so that selecting the listing by hand copies only code.
    return html`<div
      class="line ${tags.includes("fault") ? "fault" : ""} ${line === loop ? "loop" : ""}"
      aria-current=${tags.includes(scene.line) ? "step" : "false"}
      data-value=${note ?? ""}
    >
      <code translate="no">${guard([line], () => coloured(line, scene.tints))}</code>
    </div>`;
  };
  return html`<div class="card code">
    <div class="tools">
      ${languageSelect(language, choose, offered)}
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

/**
 * Scrolls the listing, and never the page, to its current line. When it must move, or `isNew`, it
 * shows as much of the main loop as that allows.
 */
export function revealCurrentLine(root: ParentNode, isNew: boolean): void {
  const box = root.querySelector<HTMLElement>(".lines");
  if (isNew) box?.style.setProperty("--_above", `${box.offsetTop}px`);
  const line = box?.querySelector<HTMLElement>("[aria-current=step]");
  if (!line || !box) return;
  const { offsetTop, offsetHeight } = line;
  const [lowest, highest] = [
    offsetTop + offsetHeight * 1.4 - box.clientHeight,
    offsetTop - offsetHeight * 0.4,
  ];
  if (!isNew && lowest <= box.scrollTop && box.scrollTop <= highest) return;
  const loop = box.querySelector<HTMLElement>(".loop");
  box.scrollTop = loop
    ? clamp(loop.offsetTop - offsetHeight * 0.4, lowest, highest)
    : (lowest + highest) / 2;
}
