/** Controls that make an array from a pattern, a size and a seed. */
import type { Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { html, refuseLongNumber } from "../../widgets/index.js";
import { valueOf } from "../form-events.js";
import { samplesOf } from "./samples.js";
import { type Recipe, type Source, randomSeed } from "./source.js";

const SIZES = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 3e5];

export function generator(
  problem: Problem,
  { recipe, nums, pairs }: Source,
  make: (recipe: Recipe) => void,
): TemplateResult {
  const [{ patterns }, { most, unit }] = [samplesOf(problem), problem.format];
  const pattern = patterns.find(({ seeded }) => seeded)?.id ?? samplesOf(problem).worst;
  const current = recipe ?? { pattern, n: (pairs ?? nums).length, seed: 1 };
  const sizes = [...SIZES.filter((size) => size < most), most];
  const change = (part: Partial<Recipe>): void => make({ ...current, ...part });
  const seeded = patterns.some(({ id, seeded }) => seeded && id === recipe?.pattern);
  return html`<div class="generator">
    <label class="labelled">
      <span class="heading">Pattern</span>
      <select @change=${(event: Event) => change({ pattern: valueOf(event) })}>
        <option disabled .selected=${live(!recipe)}>Choose…</option>
        ${patterns.map(({ id, name }) => html`<option value=${id} .selected=${live(id === recipe?.pattern)}>${name}</option>`)}
      </select>
    </label>
    <div class="labelled size">
      <span class="heading unit">${unit}s</span>
      <div>
        <input
          type="range"
          aria-label="Size"
          aria-valuetext="${current.n} ${unit}s"
          max=${sizes.length - 1}
          .value=${live(String(sizes.findIndex((stop) => stop >= current.n)))}
          @input=${(event: Event) => change({ n: sizes[Number(valueOf(event))] })}
        />
        <input
          type="number"
          @beforeinput=${refuseLongNumber}
          aria-label="Number of ${unit}s"
          min="1"
          .value=${String(current.n)}
          @change=${(event: Event) => change({ n: Number(valueOf(event)) })}
        />
      </div>
    </div>
    ${seeded ? html`<button @click=${() => change({ seed: randomSeed() })}>Shuffle</button>` : nothing}
  </div>`;
}
