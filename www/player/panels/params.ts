/** A problem's other arguments, above its array. */
import { type TemplateResult, nothing } from "lit/html.js";
import { html, numberField } from "../../widgets/index.js";
import type { Params } from "../run.js";

/** With `edit`, each is a field. */
export function params(
  given: Params,
  edit?: (params: Params) => void,
): TemplateResult | typeof nothing {
  const each = Object.entries(given).map(([name, value]) => {
    const change = (typed: number): void => edit?.({ ...given, [name]: typed });
    return html`<span
      >${name} = ${edit ? numberField(name, value, 2 ** 31 - 1, change) : value}</span
    >`;
  });
  return each.length > 0 ? html`<p class="params" translate="no">${each}</p>` : nothing;
}
