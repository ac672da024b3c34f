/** A verdict in words. Whatever came from the learner's code is only ever shown as text. */
import type { Input, Problem } from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { problems } from "../../catalogue/index.js";
import { grouped } from "../../common/index.js";
import {
  CODE_LANGUAGES,
  type Coverage,
  type Failure,
  type Fault,
  LONGEST_OUTPUT,
  type Leak,
  type Remark,
  type Solution,
  type Verdict,
  failingCaseOf,
} from "../../runner/index.js";
import { html, withCode } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { inputTemplate } from "./input-text.js";
import { WHY_OLD } from "./reading.js";
import { rightPath } from "./right-path.js";
import { busiestLine, growthSentence, items, slowReport } from "./work-report.js";

function printed(output: string | undefined): TemplateResult | typeof nothing {
  if (!output) return nothing;
  const cut =
    output.length >= LONGEST_OUTPUT ? ` (the first ${grouped(LONGEST_OUTPUT)} characters)` : "";
  return html`<p class="heading">It printed${cut}</p>
    <pre translate="no" tabindex="0">${output}</pre>`;
}

function fault({ message, line, unsupported }: Fault): TemplateResult {
  const text = unsupported ? message : html`<code translate="no">${message}</code>`;
  return html`<p>${line ? `On line ${line}: ` : ""}${text}</p>`;
}

function remark(
  problem: Problem,
  made: Remark | undefined,
  input?: Input,
): TemplateResult | typeof nothing {
  if (!made) return nothing;
  return html`<p>
    On line ${made.line}${input ? html`, for ${inputTemplate(problem, input)}` : nothing}:
    ${made.message}
  </p>`;
}

const smallest = (minimal: boolean): string =>
  minimal
    ? "Of all that we tried, the smallest failing array is"
    : "The smallest failing array found in the time allowed is";

function leakOf(problem: Problem, { earlier, kept }: Leak): TemplateResult {
  const [only] = earlier;
  const cause =
    only && earlier.length === 1
      ? html`an earlier call, on ${inputTemplate(problem, only)},`
      : "earlier calls";
  const names = kept.map(
    (name, index) => html`${index > 0 ? ", " : ""}<code translate="no">${name}</code>`,
  );
  return html`<p>
    Run alone it is right. It goes wrong only after ${cause} because
    ${kept.length > 0 ? html`of what is left in ${names}` : "something is kept from call to call"}.
    A judge makes many calls, so start each one afresh.
  </p>`;
}

function failingArray(
  problem: Problem,
  { failing, minimal, leak, isErratic }: Failure,
): TemplateResult {
  const { input } = failing.case;
  if (isErratic)
    return html`<p>
      It failed once on ${inputTemplate(problem, input)}, and not when the same calls were made
      again.
    </p>`;
  return html`<p>${leak ? "It fails on" : smallest(minimal)} ${inputTemplate(problem, input)}</p>
    ${leak ? leakOf(problem, leak) : nothing}`;
}

function wrong(
  verdict: Verdict & { kind: "wrong" },
  { problem, language }: Solution,
): TemplateResult {
  const { failing } = verdict;
  const { expected } = failing.case;
  const right =
    typeof expected === "boolean" ? CODE_LANGUAGES[language].booleans[+expected] : (expected ?? -1);
  const { value, output = "" } = failing.outcome;
  const printsIt = value === null && output.trim().split("\n").at(-1) === String(right);
  return html`${failingArray(problem, verdict)}
    <p>
      Your answer is <code translate="no">${failing.outcome.shown}</code>. The right answer is
      <code translate="no">${right}</code
      >${expected === null && problem.judging.entriesAskingAll.length > 0 ? ", since the switch for judges that want it is on" : nothing}.
    </p>
    ${remark(problem, failing.outcome.remark)}
    ${printsIt ? html`<p>It prints the right answer, but a judge wants it returned.</p>` : nothing}
    ${printed(failing.outcome.output)}`;
}

const FALLBACK = html`<p>
  You can still try it in LeetCode's own test box, on the arrays under “Another language?”.
</p>`;

/** Why some arrays were left out, if any were. */
function leftOut(problem: Problem, { tooDeep, allFit, tooCostly }: Coverage): TemplateResult {
  const reasons = [
    tooDeep &&
      `It needs more stack for its calls than this browser has on some arrays of ${items(problem, tooDeep)} or more, so it was judged without those. All arrays of up to ${items(problem, allFit)} fit. That limit is ours, and is no fault in your code.`,
    tooCostly &&
      `Its calls take a lot of work, so it was tried on fewer arrays than usual, from about ${items(problem, tooCostly)} up.`,
  ];
  return html`${reasons.map((reason) => (reason ? html`<p>${reason}</p>` : nothing))}`;
}

function nextProblem({ problem, language }: Solution): TemplateResult {
  const next = problems()[problems().findIndex(({ number }) => number === problem.number) + 1];
  if (!next) return html`<p class="next">That was the last problem of the series.</p>`;
  return html`<p class="next">
    <b
      >Next:
      <a href=${hashOf({ view: "check", problem: next.number, code: language })}
        >${next.number}. ${next.title}</a
      >.</b
    >
    ${next.variation}
    <a href=${hashOf({ view: "watch", problem: next.number })}>Watch it first</a>, or
    <a href=${hashOf({ view: "lesson", problem: next.number })}>take its lesson</a>.
  </p>`;
}

function details(verdict: Verdict, solution: Solution): [string, TemplateResult] {
  const { problem } = solution;
  switch (verdict.kind) {
    case "wrong":
      return ["Wrong", wrong(verdict, solution)];
    case "crashed": {
      const { outcome } = verdict.failing;
      return [
        "Crashed",
        html`${outcome.fault ? fault(outcome.fault) : nothing} ${failingArray(problem, verdict)}
        ${remark(problem, outcome.remark)} ${printed(outcome.output)}`,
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
        ? html`on ${inputTemplate(problem, verdict.case.input)}`
        : "before any array was tried";
      return [
        "Doesn't finish",
        html`<p>It was still running ${where}, and was stopped. ${busiestLine(verdict.lines)}</p>
          ${verdict.leak ? leakOf(problem, verdict.leak) : nothing}`,
      ];
    }
    case "slow":
      return ["Too slow", slowReport(verdict, problem)];
    case "stopped":
      return [
        "Too slow",
        html`<p>
          It was stopped on ${inputTemplate(problem, verdict.case.input)}, after far more work than
          on other arrays. ${busiestLine(verdict.lines)} An endless loop would look the same.
        </p>`,
      ];
    case "unfinished":
      return [
        "Can't check",
        html`<p>
            Our time ran out after ${grouped(verdict.arrays)} right
            answer${verdict.arrays === 1 ? "" : "s"}. The work that we counted doesn't explain that.
            The code may be waiting, as in <code translate="no">sleep</code>, or this computer may
            be very busy.
          </p>
          ${FALLBACK}`,
      ];
    case "passed": {
      const [no, yes] = CODE_LANGUAGES[solution.language].booleans;
      return [
        "Passed",
        html`<p>
            It gave the right answer on ${grouped(verdict.arrays)} arrays of up to
            ${items(problem, verdict.largest)}${verdict.largest < verdict.most ? ` (LeetCode's limit is ${grouped(verdict.most)})` : ", which is LeetCode's limit"}${solution.asksAll ? ", with -1 where the end is out of reach" : nothing}.
            That is good evidence, not a proof.
            ${verdict.gaveNumbers ? `We read 1 and 0 as ${yes} and ${no}, as some judges do.` : nothing}
          </p>
          ${leftOut(problem, verdict)} ${growthSentence(problem, verdict.growth)}
          ${remark(problem, verdict.remarked?.outcome.remark, verdict.remarked?.case.input)} `,
      ];
    }
  }
}

/** `change` says why it is old, if it is. */
export function report(
  verdict: Verdict,
  solution: Solution,
  change?: keyof typeof WHY_OLD,
): TemplateResult {
  const [title, body] = details(verdict, solution);
  const input = failingCaseOf(verdict)?.input;
  return html`<div class="report">
    <div>
      <h2 class="verdict ${change ? "old" : verdict.kind}">
        ${title} ${change ? html`<small>${`An old verdict: ${WHY_OLD[change]}.`}</small>` : nothing}
      </h2>
      ${body}
      ${verdict.warnings?.map(({ line, message }) => html`<p class="warning">On line ${line}: ${withCode(message)}</p>`)}
      ${verdict.kind === "passed" ? nextProblem(solution) : nothing}
    </div>
    ${guard([input], () => input && rightPath(solution.problem, input))}
  </div>`;
}
