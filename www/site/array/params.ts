/** The fields for a problem's other arguments. */
import { type Problem, paramRange } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isCount } from "../../common/index.js";
import type { NamedInput } from "../../player/index.js";
import { html } from "../../widgets/index.js";

/** What is half typed changes nothing. If it is left so, `showError` hears why, and it is put back. */
export function paramFields(
  { format }: Problem,
  { nums, params }: NamedInput,
  set: (name: string, value: number) => void,
  showError: (error: string) => void,
): TemplateResult[] {
  return format.params.map(({ name, lowest, highest, isIndex }, index) => {
    const read = ({ type, target }: Event): void => {
      const value = (target as HTMLInputElement).valueAsNumber;
      if (isCount(value) && value < 2 ** 31) {
        if (value !== params[name]) set(name, value);
      } else if (type === "change") {
        showError(
          `${name} must be ${paramRange(format.id, index)}, so it is still ${params[name]}.`,
        );
      }
    };
    return html`<label class="labelled param">
      <span translate="no" class="heading">${name}</span>
      <input
        type="number"
        .style=${`--_digits: ${String(params[name]).length}`}
        min=${lowest}
        max=${isIndex ? nums.length - 1 : highest}
        .valueAsNumber=${live(params[name])}
        @input=${read}
        @change=${read}
      />
    </label>`;
  });
}
