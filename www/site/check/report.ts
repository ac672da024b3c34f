/** A verdict in words. Whatever came from the learner's code is only ever shown as text. */
import { type TemplateResult, html, nothing } from "lit";
import { grouped } from "../../common/index.js";
import { type Fault, LONGEST_OUTPUT, type Timing, type Verdict } from "../../runner/index.js";
import { hashOf } from "../address.js";
import { compactly } from "../array/compact.js";
import { duration } from "../compare/measure.js";
import { copyButton } from "../copy-button.js";

const LONGEST_ARRAY_TEXT = 160;

function array(nums: number[]): TemplateResult {
  if (nums.length <= 40) return html`<code class="array">[${nums.join()}]</code>`;
  const text = compactly(nums);
  const shown = text.length <= LONGEST_ARRAY_TEXT ? text : `[${nums.slice(0, 12).join()},…]`;
  return html`<code class="array">${shown}</code> (${grouped(nums.length)} cells)
    ${copyButton("Copy it", () => `[${nums.join()}]`)}`;
}

function printed(output: string | undefined): TemplateResult | typeof nothing {
  if (!output) return nothing;
  const cut =
    output.length >= LONGEST_OUTPUT ? ` (the first ${grouped(LONGEST_OUTPUT)} characters)` : "";
  return html`<p class="heading">It printed${cut}</p>
    <pre tabindex="0">${output}</pre>`;
}

function fault({ message, line }: Fault): TemplateResult {
  return html`<p>${line ? `On line ${line}: ` : ""}<code>${message}</code></p>`;
}

const smallest = (minimal: boolean): string =>
  minimal
    ? "The smallest failing array is"
    : "The smallest failing array found in the time allowed is";
const timing = ({ n, milliseconds }: Timing): string =>
  `${duration(milliseconds)} on ${grouped(n)} ${n === 1 ? "cell" : "cells"}`;

function details(verdict: Verdict): [string, TemplateResult] {
  switch (verdict.kind) {
    case "wrong": {
      const { failing, minimal, mistake } = verdict;
      const { nums, expected } = failing.case;
      const known =
        mistake &&
        html`<p>
          On every array tried, your answers match a known mistake:
          <a href=${hashOf({ view: "mistakes", mistake: mistake.solver.id, nums: nums.join() })}
            >${mistake.solver.name}</a
          >. ${mistake.fix}
        </p>`;
      return [
        "Wrong",
        html`<p>${smallest(minimal)} ${array(nums)}</p>
          <p>
            Your answer is <code>${failing.outcome.shown}</code>. The right answer is
            <code>${String(expected)}</code>.
          </p>
          ${known ?? nothing} ${printed(failing.outcome.output)}`,
      ];
    }
    case "crashed": {
      const { outcome, case: crashing } = verdict.failing;
      return [
        "Crashed",
        html`${outcome.fault ? fault(outcome.fault) : nothing}
          <p>${smallest(verdict.minimal)} ${array(crashing.nums)}</p>
          ${printed(outcome.output)}`,
      ];
    }
    case "unloadable":
      return [
        "Crashed",
        html`${fault(verdict.fault)}
          <p>No array was tried.</p>
          ${printed(verdict.output)}`,
      ];
    case "endless": {
      const where = verdict.case
        ? html`on ${array(verdict.case.nums)}`
        : "before any array was tried";
      return [
        "Doesn't finish",
        html`<p>
          It was still running ${where}, and was stopped. Look for a loop that makes no progress.
        </p>`,
      ];
    }
    case "deep":
      return [
        "Too deep",
        html`<p>
          It is right on small arrays, but this browser's stack ran out at ${grouped(verdict.cells)}
          cells. LeetCode allows a deeper stack and may accept it. A loop needs no stack at all.
        </p>`,
      ];
    case "slow": {
      const { timings, pattern, stoppedAt } = verdict;
      const measured = timings
        .filter(({ milliseconds }) => milliseconds > 0)
        .map(timing)
        .join(", and ");
      return [
        "Too slow",
        html`<p>It is right on small arrays, but its time grows much faster than the array does.</p>
          ${measured ? html`<p>A call took ${measured}${pattern ? ` (${pattern.toLowerCase()})` : ""}.</p>` : nothing}
          ${stoppedAt ? html`<p>A call was stopped after ${timing(stoppedAt)}. An endless loop would look the same.</p>` : nothing}
          <p>
            Whether a judge accepts that depends on the language.
            <a href="#view=compare">Compare n² with n</a>.
          </p>`,
      ];
    }
    case "passed":
      return [
        "Passed",
        html`<p>
          It gave the right answer on ${grouped(verdict.arrays)} arrays of up to
          ${grouped(verdict.largest)} cells, and its time grew in step with the array. That is good
          evidence, not a proof.
        </p>`,
      ];
  }
}

export function report(verdict: Verdict): TemplateResult {
  const [title, body] = details(verdict);
  return html`<h2 class="verdict ${verdict.kind}">${title}</h2>
    ${body}`;
}
