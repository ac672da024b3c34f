import { type TemplateResult, html, nothing, svg } from "lit/html.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { grouped } from "../../common/index.js";
import { type IconName, icon, numberField, speedSelect } from "../../widgets/index.js";
import type { Playback } from "../playback.js";
import type { Run } from "../run.js";

const MOST_NOTCHES = 32;

const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);

/** `aria-disabled`, because a disabled button would drop the focus at either end of the run. */
function iconButton(
  name: IconName,
  label: string,
  spent: boolean,
  action: () => void,
): TemplateResult {
  return html`<button
    class="quiet"
    aria-label=${label}
    title=${label}
    aria-disabled=${spent}
    @click=${action}
  >
    ${icon(name)}
  </button>`;
}

/** Notches where chapters begin, thinned to what can be told apart. */
function notches(run: Run): TemplateResult[] {
  const last = run.length - 1;
  const marks = [];
  for (let step = run.chapterStart(0); step < last;) {
    marks.push(svg`<rect class="notch" x="${(step / last) * 100}%" width="3" height="100%" />`);
    step = run.chapterStart(run.chaptersBegun(step + last / MOST_NOTCHES));
  }
  if (run.landmark !== undefined)
    marks.push(
      svg`<circle class="landmark" cx="${(run.landmark / last) * 100}%" cy="50%" r="5" />`,
    );
  return marks;
}

export function controls(playback: Playback): TemplateResult {
  const { step, lastStep, playing, frame, settings } = playback;
  const { run, readable } = playback.loader;
  const [atStart, atEnd] = [step === 0, step === lastStep];
  const chapter = frame?.scene.chapter ?? "";
  const unit = run?.about.chapterUnit ?? "";
  const goTo = (step: number): void => playback.jumpTo(step);
  return html`<div class="controls">
    <div class="transport">
      ${iconButton("first", "First step", atStart, () => playback.jumpTo(0))}
      <button aria-disabled=${atStart} @click=${() => playback.stepBy(-1)}>
        ${icon("back")}Back
      </button>
      <button class="primary" @click=${() => playback.toggle()}>
        ${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}
      </button>
      <button aria-disabled=${playback.finished} @click=${() => playback.stepBy(1)}>
        Next${icon("next")}
      </button>
      ${iconButton("last", "Last step", atEnd, () => playback.jumpTo(lastStep))}
    </div>
    <div class="timeline">
      <svg aria-hidden="true">
        <rect class="played" width="${(step / lastStep) * 100}%" height="100%" />
        ${guard([readable], () => (readable ? notches(readable) : nothing))}
      </svg>
      <input
        class="scrubber"
        type="range"
        aria-label="Step"
        aria-valuetext="Step ${step} of ${lastStep}, ${chapter}"
        max=${lastStep}
        .value=${live(String(step))}
        @input=${(event: Event) => goTo(valueOf(event))}
      />
    </div>
    <div class="position">
      <div class="chapter">
        ${iconButton("earlier", `Earlier ${unit}`, atStart, () => playback.stepByChapter(-1))}
        <span>${chapter}</span>
        ${iconButton("later", `Later ${unit}`, atEnd, () => playback.stepByChapter(1))}
      </div>
      <label class="counter">
        ${numberField("Go to step", step, lastStep, goTo, playing)}
        <span>/ ${grouped(lastStep)}</span>
      </label>
      ${speedSelect(settings.speed, lastStep, (pace) => playback.choosePace(pace))}
    </div>
  </div>`;
}
