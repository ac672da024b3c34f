/** The way through all the problems, with how much of each course the learner has done. */
import type { Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { problems } from "../../catalogue/index.js";
import { html } from "../../widgets/index.js";
import { hashOf } from "../fields.js";
import { progress } from "../work/index.js";
import { lessonOf } from "./course.js";

function step(problem: Problem, isCurrent: boolean): TemplateResult {
  const [{ number, title, format, wrongSolvers }, { parts }] = [problem, lessonOf(problem)];
  const questions = parts.filter(({ hasQuestion }) => hasQuestion);
  const answered = questions.filter(
    (part) => progress.lesson(format).part(part.number).get()?.explained,
  );
  const broken = wrongSolvers.filter(({ id }) => progress.mistake(id).get()?.broken);
  const [done, all] = [answered.length + broken.length, questions.length + wrongSolvers.length];
  const words = `${answered.length} of ${questions.length} questions answered, ${broken.length} of ${wrongSolvers.length} mistakes broken`;
  return html`<li>
    <a
      href=${hashOf({ view: "lesson", problem: number })}
      aria-current=${isCurrent ? "step" : "false"}
      title=${words}
    >
      <b>${done === all ? `${number} ✓` : number}</b>
      <span>${title}</span>
      <progress aria-label=${words} max=${all} value=${done}></progress>
    </a>
  </li>`;
}

export function coursePath(current: Problem): TemplateResult {
  return html`<ol class="course-path" aria-label="The path through the problems">
    ${problems().map((problem) => step(problem, problem.number === current.number))}
  </ol>`;
}
