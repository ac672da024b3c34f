/** A field for a number that may change by itself, and that leaves alone whatever is being typed. */
import { type TemplateResult, noChange } from "lit/html.js";
import { Directive, type PropertyPart, directive } from "lit/directive.js";
import { html } from "./html.js";

const LONGEST_NUMBER = 100;

/** For a number field's `beforeinput`. The browser takes quadratic time over an array that is pasted there. */
export function refuseLongNumber(event: InputEvent): void {
  const field = event.target as HTMLInputElement;
  if ((event.data?.length ?? 0) <= LONGEST_NUMBER) return;
  event.preventDefault();
  field.setCustomValidity(`This takes one number, of up to ${LONGEST_NUMBER} characters.`);
  field.reportValidity();
  setTimeout(() => field.setCustomValidity(""), 4000);
}

/** `defaultValue` holds what was last written, so any other value was typed. */
const unlessTyping = directive(
  class extends Directive {
    render(value: number, running: boolean): [number, boolean] {
      return [value, running];
    }

    override update({ element }: PropertyPart, [value, running]: [number, boolean]): unknown {
      const input = element as HTMLInputElement;
      // While the number runs, even a selection that is about to be typed over would be lost.
      const inUse = input.matches(":focus") && (running || input.value !== input.defaultValue);
      if (!inUse) input.value = input.defaultValue = String(value);
      return noChange;
    }
  },
);

export function numberField(
  label: string,
  value: number,
  highest: number,
  choose: (value: number) => void,
  running = false,
): TemplateResult {
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = Math.trunc(input.valueAsNumber);
    input.value = input.defaultValue;
    if (!Number.isNaN(typed)) choose(typed);
  };
  return html`<input
    type="number"
    @beforeinput=${refuseLongNumber}
    aria-label=${label}
    min="0"
    max=${highest}
    .value=${unlessTyping(value, running)}
    @change=${commit}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && commit(event)}
  />`;
}
