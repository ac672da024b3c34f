import { type TemplateResult, html, nothing, svg } from "lit/html.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { grouped } from "../../common/index.js";
import { type IconName, icon, numberField, speedSelect } from "../../widgets/index.js";
import type { Playback } from "../playback.js";
import type { Run } from "../run.js";

const MOST_NOTCHES = 32;
/** Up to this many steps, the slider alone reaches each of them. */
const LONGEST_SHORT_RUN = 100;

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

function timeline(playback: Playback): TemplateResult {
  const { step, firstStep, lastStep, frame } = playback;
  const run = playback.loader.readable;
  const span = lastStep - firstStep;
  const along = (step: number): string => `${((step - firstStep) / (span || 1)) * 100}%`;
  /** Notches where chapters begin, thinned to what can be told apart. */
  const marks = (run: Run): TemplateResult[] => {
    const marks = [];
    for (let step = run.chapterStart(run.chaptersBegun(firstStep)); step < lastStep;) {
      marks.push(svg`<rect class="notch" x=${along(step)} width="3" height="100%" />`);
      step = run.chapterStart(run.chaptersBegun(step + span / MOST_NOTCHES));
    }
    if (run.landmark !== undefined)
      marks.push(svg`<circle class="landmark" cx=${along(run.landmark)} cy="50%" r="5" />`);
    return marks;
  };
  return html`<div class="timeline">
    <svg aria-hidden="true">
      <rect class="played" width=${along(step)} height="100%" />
      ${guard([run, firstStep, lastStep], () => (run ? marks(run) : nothing))}
    </svg>
    <input
      class="scrubber"
      type="range"
      aria-label="Step"
      aria-valuetext="Step ${step} of ${lastStep}, ${frame?.scene.chapter}"
      min=${firstStep}
      max=${lastStep}
      .value=${live(String(step))}
      @input=${(event: Event) => playback.jumpTo(valueOf(event))}
    />
  </div>`;
}

/** `lead` is the button that stands out. With `isBare`, there are only the three buttons and the slider. */
export function controls(
  playback: Playback,
  lead: "next" | "play",
  isBare = false,
): TemplateResult {
  const { step, firstStep, lastStep, playing, frame, settings, hasPlayed } = playback;
  const [atStart, atEnd] = [step === firstStep, step === lastStep];
  const isLong = !isBare && lastStep - firstStep > LONGEST_SHORT_RUN;
  const unit = playback.loader.run?.about.chapterUnit ?? "";
  const speed = speedSelect(settings.speed, lastStep - firstStep, (pace) =>
    playback.choosePace(pace),
  );
  const position = isLong
    ? html`<div class="chapter">
          ${iconButton("earlier", `Earlier ${unit}`, atStart, () => playback.stepByChapter(-1))}
          <span>${frame?.scene.chapter}</span>
          ${iconButton("later", `Later ${unit}`, atEnd, () => playback.stepByChapter(1))}
        </div>
        <label class="counter">
          ${numberField("Go to step", step, lastStep, (step) => playback.jumpTo(step), playing)}
          <span>/ ${grouped(lastStep)}</span>
        </label>
        ${speed}`
    : html`<span class="count">${step} / ${lastStep}</span>${hasPlayed ? speed : nothing}`;
  return html`<div class="controls ${isLong ? "long" : ""}">
    <div class="transport">
      ${isLong ? iconButton("first", "First step", atStart, () => playback.jumpTo(0)) : nothing}
      <button aria-disabled=${atStart} @click=${() => playback.stepBy(-1)}>
        ${icon("back")}Back
      </button>
      <button class="toggle ${lead === "play" ? "primary" : ""}" @click=${() => playback.toggle()}>
        ${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}
      </button>
      <button
        class=${lead === "next" ? "primary" : ""}
        aria-disabled=${playback.finished}
        @click=${() => playback.stepBy(1)}
      >
        Next${icon("next")}
      </button>
      ${isLong ? iconButton("last", "Last step", atEnd, () => playback.jumpTo(lastStep)) : nothing}
    </div>
    ${timeline(playback)}${isBare ? nothing : html`<div class="position">${position}</div>`}
  </div>`;
}
