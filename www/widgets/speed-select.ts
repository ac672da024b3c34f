import type { TemplateResult } from "lit/html.js";
import { live } from "lit/directives/live.js";
import { grouped } from "../common/index.js";
import { html } from "./html.js";
import { WHOLE_RUN, speedsFor, wholeRunSpeed } from "./pace.js";

export function speedSelect(
  speed: number,
  steps: number,
  choose: (pace: number) => void,
): TemplateResult {
  const whole = wholeRunSpeed(steps);
  const choices = new Set(speedsFor(steps)).add(speed);
  const name = (choice: number): string =>
    choice === whole ? "All in 10 s" : `${grouped(choice)}×`;
  const changed = (event: Event): void => {
    const choice = Number((event.target as HTMLSelectElement).value);
    choose(choice === whole ? WHOLE_RUN : choice);
  };
  return html`<select class="speed" aria-label="Speed" @change=${changed}>
    ${[...choices]
      .sort((a, b) => a - b)
      .map(
        (choice) =>
          html`<option value=${choice} .selected=${live(choice === speed)}>
            ${name(choice)}
          </option>`,
      )}
  </select>`;
}
