/** The fields for a problem's other arguments. */
import { type Problem, paramRange } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isCount } from "../../common/index.js";
import type { NamedInput } from "../../player/index.js";
import { html, refuseLongNumber } from "../../widgets/index.js";

/** Each field's value before the typing that is under way. On its way to `2.5` it has passed 2. */
const settled = new WeakMap<EventTarget, number | undefined>();

/** A bad value that is left in a field is taken back, and `showError` hears why. */
export function paramFields(
  { format }: Problem,
  { nums, params }: NamedInput,
  refused: string | undefined,
  set: (name: string, value: number) => void,
  showError: (error: string) => void,
): TemplateResult[] {
  return format.params.map(({ name, lowest, highest, isIndex }, index) => {
    const read = ({ type, target }: Event): void => {
      const field = target as HTMLInputElement;
      const before = settled.get(field) ?? params[name] ?? lowest;
      settled.set(field, type === "input" ? before : undefined);
      const isGood = isCount(field.valueAsNumber) && field.valueAsNumber < 2 ** 31;
      if (!isGood && type === "input") return;
      const value = isGood ? field.valueAsNumber : before;
      if (value !== params[name]) set(name, value);
      if (!isGood)
        showError(`${name} must be ${paramRange(format.id, index)}, so it is still ${before}.`);
    };
    return html`<label class="labelled param">
      <span translate="no" class="heading">${name}</span>
      <input
        type="number"
        @beforeinput=${refuseLongNumber}
        .style=${`--_digits: ${String(params[name]).length}`}
        aria-invalid=${name === refused}
        min=${lowest}
        max=${isIndex ? nums.length - 1 : highest}
        .valueAsNumber=${live(params[name])}
        @input=${read}
        @change=${read}
        @blur=${({ target }: Event) => settled.delete(target as EventTarget)}
      />
    </label>`;
  });
}
