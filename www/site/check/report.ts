/** A verdict in words. Whatever came from the learner's code is only ever shown as text. */
import { type TemplateResult, html, nothing } from "lit";
import { grouped } from "../../common/index.js";
import {
  CODE_LANGUAGES,
  type Failure,
  type Fault,
  type Growth,
  LONGEST_OUTPUT,
  type Leak,
  type Remark,
  type Solution,
  type Timing,
  type Verdict,
} from "../../runner/index.js";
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

function fault({ message, line, unsupported }: Fault): TemplateResult {
  const text = unsupported ? message : html`<code>${message}</code>`;
  return html`<p>${line ? `On line ${line}: ` : ""}${text}</p>`;
}

function remark(made: Remark | undefined, nums?: number[]): TemplateResult | typeof nothing {
  if (!made) return nothing;
  return html`<p>
    On line ${made.line}${nums ? html`, for ${array(nums)}` : nothing}: ${made.message}
  </p>`;
}

const smallest = (minimal: boolean): string =>
  minimal
    ? "The smallest failing array is"
    : "The smallest failing array found in the time allowed is";
const timing = ({ n, milliseconds }: Timing): string =>
  `${duration(milliseconds)} on ${grouped(n)} ${n === 1 ? "cell" : "cells"}`;

function growthOf({ small, large, shape, shapes }: Growth): TemplateResult {
  const times = (ratio: number): string => grouped(Number(ratio.toPrecision(2)));
  return html`<p>
    Its slowest call took ${timing(small)}, and ${timing(large)} (${shape.toLowerCase()}, the
    slowest of ${shapes} timed). That is ${times(large.milliseconds / small.milliseconds)} times as
    long for ${times(large.n / small.n)} times the cells.
  </p>`;
}

function leakOf({ earlier, kept }: Leak): TemplateResult {
  const [only] = earlier;
  const cause =
    only && earlier.length === 1 ? html`an earlier call, on ${array(only)},` : "earlier calls";
  const names = kept.map((name, index) => html`${index > 0 ? ", " : ""}<code>${name}</code>`);
  return html`<p>
    Run alone it is right. It goes wrong only after ${cause} because
    ${kept.length > 0 ? html`of what is left in ${names}` : "something is kept from call to call"}.
    A judge makes many calls, so start each one afresh.
  </p>`;
}

function failingArray({ failing, minimal, leak, isErratic }: Failure): TemplateResult {
  const { nums } = failing.case;
  if (isErratic)
    return html`<p>
      It failed once on ${array(nums)}, and not when the same calls were made again.
    </p>`;
  return html`<p>${leak ? "It fails on" : smallest(minimal)} ${array(nums)}</p>
    ${leak ? leakOf(leak) : nothing}`;
}

function wrong(verdict: Verdict & { kind: "wrong" }, { language }: Solution): TemplateResult {
  const { failing, mistake } = verdict;
  const { nums, expected } = failing.case;
  const right =
    typeof expected === "boolean" ? CODE_LANGUAGES[language].booleans[+expected] : (expected ?? -1);
  const { value, output = "" } = failing.outcome;
  const printsIt = value === null && output.trim().split("\n").at(-1) === String(right);
  const known =
    mistake &&
    html`<p>
      On every array tried, your answers match a known mistake:
      <a href=${hashOf({ view: "mistakes", mistake: mistake.solver.id, nums: nums.join() })}
        >${mistake.solver.name}</a
      >. There, the fix is: “${mistake.fix}”
    </p>`;
  return html`${failingArray(verdict)}
    <p>
      Your answer is <code>${failing.outcome.shown}</code>. The right answer is
      <code>${right}</code
      >${expected === null ? ", since the switch for judges that want it is on" : nothing}.
    </p>
    ${remark(failing.outcome.remark)}
    ${printsIt ? html`<p>It prints the right answer, but a judge wants it returned.</p>` : nothing}
    ${known ?? nothing} ${printed(failing.outcome.output)}`;
}

const FALLBACK = html`<p>
  You can still try it in LeetCode's own test box, on the arrays under “Another language?”.
</p>`;

const JUDGES_DIFFER = html`<p>
  Whether a judge accepts that depends on the language.
  <a href="#view=compare">Compare n² with n</a>.
</p>`;

function details(verdict: Verdict, solution: Solution): [string, TemplateResult] {
  switch (verdict.kind) {
    case "wrong":
      return ["Wrong", wrong(verdict, solution)];
    case "crashed": {
      const { outcome } = verdict.failing;
      return [
        "Crashed",
        html`${outcome.fault ? fault(outcome.fault) : nothing} ${failingArray(verdict)}
        ${remark(outcome.remark)} ${printed(outcome.output)}`,
      ];
    }
    case "unloadable":
      return [
        verdict.fault.unsupported ? "Can't check" : "Doesn't compile",
        html`${fault(verdict.fault)} ${printed(verdict.output)}
        ${verdict.fault.unsupported ? FALLBACK : nothing}`,
      ];
    case "endless": {
      const where = verdict.case
        ? html`on ${array(verdict.case.nums)}`
        : "before any array was tried";
      return [
        "Doesn't finish",
        html`<p>It was still running ${where}, and was stopped.</p>
          ${verdict.leak ? leakOf(verdict.leak) : nothing}`,
      ];
    }
    case "deep":
      return [
        "Too deep",
        html`<p>
          It is right on small arrays, but this browser's stack ran out at ${grouped(verdict.cells)}
          cells. A judge with a deeper stack may accept it. A loop needs no stack at all.
        </p>`,
      ];
    case "slow":
      return [
        "Too slow",
        html`<p>
            It is right on small arrays, but
            ${verdict.isSteep ? "its time grows much faster than the array does" : "takes too long for larger ones to be tried"}.
          </p>
          ${growthOf(verdict.growth)} ${JUDGES_DIFFER}`,
      ];
    case "stopped":
      return [
        "Too slow",
        html`<p>
            It is right on small arrays, but a call was stopped after ${timing(verdict.at)}. An
            endless loop would look the same.
          </p>
          ${JUDGES_DIFFER}`,
      ];
    case "passed": {
      const [no, yes] = CODE_LANGUAGES[solution.language].booleans;
      return [
        "Passed",
        html`<p>
            It gave the right answer on ${grouped(verdict.arrays)} arrays of up to
            ${grouped(verdict.growth.large.n)}
            cells${solution.asksAll ? ", with -1 where the end is out of reach" : nothing}. That is
            good evidence, not a proof.
            ${verdict.gaveNumbers ? `We read 1 and 0 as ${yes} and ${no}, as some judges do.` : nothing}
          </p>
          ${growthOf(verdict.growth)}
          ${remark(verdict.remarked?.outcome.remark, verdict.remarked?.case.nums)}`,
      ];
    }
  }
}

/** `isOld` says that the code has been edited since. */
export function report(verdict: Verdict, solution: Solution, isOld: boolean): TemplateResult {
  const [title, body] = details(verdict, solution);
  return html`<h2 class="verdict ${isOld ? "old" : verdict.kind}">
      ${title}
      ${isOld ? html`<small>An old verdict: the code has been edited since.</small>` : nothing}
    </h2>
    ${body}`;
}
