/** The choices around the editor. */
import { type TemplateResult, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  CODE_LANGUAGES,
  CODE_LANGUAGE_IDS,
  type CodeLanguage,
  type Solution,
} from "../../runner/index.js";
import { html } from "../../widgets/index.js";
import { isChecked, valueOf } from "../form-events.js";

export function languageButtons(
  language: CodeLanguage,
  choose: (language: CodeLanguage) => void,
): TemplateResult {
  return html`<div class="segments languages" role="group" aria-label="Language" translate="no">
    ${CODE_LANGUAGE_IDS.map((id) => html`<button aria-pressed=${id === language} @click=${() => choose(id)}>${CODE_LANGUAGES[id].name}</button>`)}
  </div>`;
}

export function minusOneSwitch(isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="option"
    ><input
      type="checkbox"
      .checked=${live(isOn)}
      @change=${(event: Event) => set(isChecked(event))}
    />My judge wants -1 when the end is out of reach</label
  >`;
}

export function functionMenu(
  { candidates, chosen }: Solution,
  choice: string | undefined,
  choose: (key: string) => void,
): unknown {
  if (candidates.length < 2) return nothing;
  const shown = candidates.find(({ key }) => key === choice) ?? chosen;
  return html`<label class="option"
    >Function to check
    <select @change=${(event: Event) => choose(valueOf(event))}>
      ${candidates.map(({ key, definition }) => html`<option value=${key} .selected=${live(key === shown?.key)}>${`${definition.name}, line ${definition.line}`}</option>`)}
    </select></label
  >`;
}
