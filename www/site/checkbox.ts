import type { TemplateResult } from "lit";
import { html } from "../widgets/index.js";
import { isChecked } from "./form-events.js";
import type { State } from "./reactive.js";

export function checkbox(
  label: string,
  state: State<boolean>,
  changed?: () => void,
): TemplateResult {
  const change = (event: Event): void => {
    state.value = isChecked(event);
    changed?.();
  };
  return html`<label
    ><input type="checkbox" .checked=${state.value} @change=${change} />${label}</label
  >`;
}
