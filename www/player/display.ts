/** Draws a `Playback` into an element's shadow root. */
import type { Frame } from "#generated/glue.js";
import { type TemplateResult, html, nothing, render } from "lit/html.js";
import { Canvas, type Layout, layoutFor, pictureOf } from "../stage/index.js";
import { withCode } from "../widgets/index.js";
import { handleKey } from "./keys.js";
import { applyMeasures } from "./measures.js";
import { CellEditor } from "./panels/cell-editor.js";
import { controls } from "./panels/controls.js";
import { field, syncField } from "./panels/field.js";
import { listing, revealCurrentLine } from "./panels/listing.js";
import { Panning } from "./panels/panning.js";
import { why } from "./panels/why.js";
import type { Playback } from "./playback.js";
import type { Run } from "./run.js";
import { type Panel, shows } from "./settings.js";
import { Sight } from "./sight.js";
import { stylesFor } from "./styles.js";

const GLIDE_MILLISECONDS = 380;
/** The card's two borders. */
const FRAME_WIDTH = 2;

export class Display {
  readonly #host: HTMLElement;
  readonly #playback: Playback;
  readonly #root: ShadowRoot;
  readonly #box = document.createElement("div");
  readonly #canvas = new Canvas();
  readonly #editor: CellEditor;
  readonly #panning: Panning;
  readonly #sight = new Sight(this.#box, {
    sighted: (isSeen) => {
      this.#playback.setSeen(isSeen);
      if (!isSeen) this.#canvas.settle();
    },
    resized: (isOver) => {
      if (isOver) this.#revealed = "";
      this.draw();
    },
  });
  #drawing = false;
  #painted: { frame: Frame; width: number; time: number } | undefined;
  #revealed = "";

  constructor(host: HTMLElement, playback: Playback) {
    this.#host = host;
    this.#playback = playback;
    this.#editor = new CellEditor(playback, () => this.draw());
    this.#panning = new Panning(playback);
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.#box);
    this.#box.addEventListener("keydown", (event) => handleKey(event, playback));
    // Some decks also act on `keypress`, which must not hear what is typed in a field.
    this.#box.addEventListener("keypress", (event) => event.stopPropagation());
  }

  connect(): void {
    this.#root.adoptedStyleSheets = [stylesFor(this.#host.ownerDocument)];
    this.#sight.start(this.#host);
    this.draw();
  }

  disconnect(): void {
    this.#sight.stop();
    this.#canvas.settle();
  }

  draw(): void {
    // Rendering can move the focus, whose handlers ask for another draw.
    if (this.#drawing || !this.#host.isConnected) return;
    this.#drawing = true;
    try {
      this.#render();
    } finally {
      this.#drawing = false;
    }
  }

  #render(): void {
    const playback = this.#playback;
    const [{ settings }, { run }] = [playback, playback.loader];
    // While it waits it has the host's font, in which its width was measured.
    if (run && this.#box.classList.contains("waiting")) this.#sight.forgetWidth();
    this.#box.className = `player ${settings.theme} ${run ? "" : "waiting"}`;
    const layout = run && layoutFor(this.#sight.width - FRAME_WIDTH, run.extent);
    if (layout) playback.fit(layout.cells);
    const { frame } = playback;
    if (!run || !layout || !frame) {
      render(html`${this.#messages()}${this.#progress()}<slot></slot>`, this.#box);
      return;
    }

    render(this.#template(run, frame, layout), this.#box);
    applyMeasures(this.#box, this.#sight.width, run, frame, layout);
    syncField(this.#root, playback);
    if (shows(settings, "array")) this.#paint(frame, layout);

    const line = [run.about.id, settings.code, settings.panels, frame.scene.line].join();
    if (line !== this.#revealed) revealCurrentLine(this.#root);
    this.#revealed = line;
  }

  #paint(frame: Frame, layout: Layout): void {
    const { readable: run, seen } = this.#playback.loader;
    const before = this.#painted;
    if (!run || (before?.frame === frame && before.width === layout.width)) return;
    const time = performance.now();
    // Motion takes no longer than the gap between frames, so fast play and scrubbing stay crisp.
    const gap = time - (before?.time ?? time);
    const glides = seen && (gap > 70 || !!frame.scene.verdict);
    const picture = pictureOf(layout, frame.scene, (resolution) =>
      run.overview(frame.step, resolution),
    );
    this.#canvas.show(picture, glides ? Math.min(GLIDE_MILLISECONDS, gap * 0.9 + 1) : 0);
    this.#painted = { frame, width: layout.width, time };
  }

  #template(run: Run, frame: Frame, layout: Layout): TemplateResult {
    const playback = this.#playback;
    const { settings, playing } = playback;
    const { scene } = frame;
    const panel = (name: Panel, template: () => unknown): unknown =>
      shows(settings, name) ? template() : nothing;
    const code = (): unknown =>
      run.inspect?.(frame, (step) => playback.jumpTo(step)) ??
      listing(run.listings, settings.code ?? "python", scene, (language) =>
        playback.set("code", language),
      );
    return html`${panel("input", () => field(playback))}${this.#messages()}
      <div class="card main">
        ${run.about.wrong ? html`<p class="warning">Wrong solution: ${run.about.name}</p>` : nothing}
        ${panel("array", () => this.#stage(run, frame, layout))}
        ${panel(
          "sentence",
          () =>
            html`<div
              class="sentence"
              aria-live=${playing && (settings.speed > 1 || settings.autoplay) ? "off" : "polite"}
              aria-atomic="true"
            >
              <p ?hidden=${playback.sentenceHidden}>${withCode(scene.sentence)}</p>
            </div>`,
        )}
        ${panel("controls", () => controls(playback))}${this.#progress()}
      </div>
      <div class="below">${panel("code", code)}${panel("why", () => why(run, frame))}</div>`;
  }

  #stage({ about }: Run, { scene }: Frame, layout: Layout): TemplateResult {
    const { errors, settings } = this.#playback;
    const from = scene.first > 0 ? ` from index ${scene.first}` : "";
    const stale = errors.has("input");
    return html`<div
      class="stage ${stale ? "stale" : ""}"
      role="group"
      tabindex="0"
      aria-label="${about.name} on ${scene.size} cells${from}: ${scene.values.join(", ")}. Arrow keys step."
      @pointerdown=${this.#panning}
      @pointermove=${this.#panning}
      @wheel=${this.#panning}
    >
      ${this.#canvas.element}
      <div class="overlay">
        ${settings.editable ? this.#editor.template(scene) : nothing}
        ${layout.windowed ? this.#panning.template(scene) : nothing}
      </div>
      ${stale ? html`<p class="badge">Stale: the last good array</p>` : nothing}
    </div>`;
  }

  #messages(): TemplateResult {
    const { errors, loader } = this.#playback;
    const notes = errors.has("input") ? [] : loader.notes;
    return html`${Array.from(errors.values(), (message) => html`<p class="error" role="alert">${message}</p>`)}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
  }

  #progress(): unknown {
    const { progress } = this.#playback.loader;
    if (progress === undefined) return nothing;
    return html`<label class="badge preparing"
      >Preparing <progress value=${progress}></progress
    ></label>`;
  }
}
