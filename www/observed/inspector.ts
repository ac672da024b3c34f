/** The panel under a learner's run. Each part keeps its place and its size from step to step. */
import type { ObservedFrame, Slot, Summary } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit/html.js";
import { guard } from "lit/directives/guard.js";
import { grouped } from "../common/index.js";
import { type Line, coloured } from "../player/index.js";
import { html } from "../widgets/index.js";
import styles from "./inspector.css?inline";

interface Seeks {
  toLine: (line: number) => void;
  toChange: (slot: number) => void;
  toStep: (step: number) => void;
}

function listing(
  lines: Line[],
  summary: Summary,
  frame: ObservedFrame,
  { toLine }: Seeks,
): TemplateResult {
  const [notes, isRun] = [new Map(frame.notes), new Set(summary.lines)];
  const row = (line: Line, index: number): TemplateResult => {
    const number = index + 1;
    // Dragging over the code selects it, and should do nothing else.
    const seek = (): unknown => !String(getSelection()) && toLine(number);
    return html`<div
      class="line ${isRun.has(number) ? "run" : ""} ${number === summary.differenceLine ? "differs" : ""}"
      aria-current=${number === frame.line ? "step" : "false"}
      data-value=${notes.get(number) ?? ""}
      @click=${seek}
    >
      <button
        class="number"
        ?disabled=${!isRun.has(number)}
        aria-label="Next run of line ${number}"
        data-number=${number}
      ></button>
      <code translate="no">${guard([line], () => coloured(line, frame.scene.tints))}</code>
    </div>`;
  };
  return html`<div class="card code own">
    <div class="lines" role="group" aria-label="Your code" tabindex="0">${lines.map(row)}</div>
  </div>`;
}

function variable(
  { name, isWide, isChanged, items, length }: Slot,
  seek: () => void,
): TemplateResult {
  const more = length !== null && length > items.length ? html`<i>…</i>` : nothing;
  const value =
    length === null
      ? html`<b>${items[0] ?? "–"}</b>`
      : html`<span class="items">${items.map((item) => html`<i>${item}</i>`)}${more}</span>
          <small translate="yes"
            >${length === 0 ? "empty" : `${grouped(length)} ${length === 1 ? "item" : "items"}`}</small
          >`;
  return html`<button
    translate="no"
    class="variable ${isWide ? "wide" : ""} ${isChanged ? "changed" : ""}"
    title="Go to its next change"
    @click=${seek}
  >
    <span class="name">${name}</span> ${value}
  </button>`;
}

function output({ output: [before, now] }: ObservedFrame): TemplateResult {
  return html`<p class="heading">Printed so far</p>
    <pre translate="no" class="output"><span>${before}<mark>${now}</mark></span></pre>`;
}

export function inspector(
  lines: Line[],
  summary: Summary,
  frame: ObservedFrame,
  seeks: Seeks,
): TemplateResult {
  const { difference } = summary;
  const variables = (isWide: boolean): unknown =>
    frame.slots.map((slot, index) =>
      slot.isWide === isWide ? variable(slot, () => seeks.toChange(index)) : nothing,
    );
  return html`<style>
      ${styles}
    </style>
    ${listing(lines, summary, frame, seeks)}
    <div class="card state">
      <div class="variables" role="group" aria-label="Variables">
        ${variables(false)}${variables(true)}
      </div>
      ${summary.prints ? output(frame) : nothing}
      ${
        difference === null
          ? nothing
          : html`<button
              class="difference"
              aria-disabled=${frame.step === difference}
              @click=${() => seeks.toStep(difference)}
            >
              ${`Where it first goes wrong: step ${grouped(difference)}`}
            </button>`
      }
      <p class="heading">Choose a line for its next run, or a variable for its next change.</p>
    </div>`;
}
