/** Draws a `Playback` into an element's shadow root, and watches the element's size and visibility. */
import type { Frame } from "#engine/glue.js";
import { type TemplateResult, html, nothing, render } from "lit/html.js";
import { handleKey } from "../keys.js";
import type { Reel } from "../loader.js";
import type { Playback } from "../playback.js";
import { type Panel, shows } from "../settings.js";
import { Canvas } from "../stage/canvas.js";
import { type Layout, layoutFor } from "../stage/layout.js";
import { alignOverlay, measureWidth } from "../stage/measure.js";
import { pictureOf } from "../stage/picture.js";
import styles from "../styles/index.css?inline";
import { CellEditor } from "./cell-editor.js";
import { controls } from "./controls.js";
import { field, syncField } from "./field.js";
import { listing, revealCurrentLine } from "./listing.js";
import { Panning } from "./panning.js";
import { sentenceFit, why, withCode } from "./prose.js";

const GLIDE_MILLISECONDS = 380;
/** The card's two borders. */
const FRAME_WIDTH = 2;

/** A constructed sheet passes a strict Content-Security-Policy, but belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetFor(owner: Document): CSSStyleSheet {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(owner, sheet);
  }
  return sheet;
}

export class View {
  readonly #host: HTMLElement;
  readonly #playback: Playback;
  readonly #root: ShadowRoot;
  readonly #box = document.createElement("div");
  readonly #canvas = new Canvas();
  readonly #editor: CellEditor;
  readonly #panning: Panning;
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#playback.seen = entries.at(-1)?.isIntersecting ?? false;
    if (!this.#playback.seen) this.#canvas.settle();
  });
  #width = 0;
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
    this.#root.adoptedStyleSheets = [sheetFor(this.#host.ownerDocument)];
    this.#resizes.observe(this.#box);
    this.#sightings.observe(this.#host);
    this.draw();
  }

  disconnect(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#canvas.settle();
    this.#width = 0;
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

  #measure(): void {
    if (measureWidth(this.#box) === this.#width) return;
    this.#width = 0;
    this.#revealed = "";
    this.draw();
  }

  #render(): void {
    const playback = this.#playback;
    const { reel, settings } = playback;
    this.#box.className = `player ${settings.theme} ${reel ? "" : "waiting"}`;
    if (reel) this.#width ||= measureWidth(this.#box);
    const layout = reel && layoutFor(this.#width - FRAME_WIDTH, reel);
    if (layout) playback.fit(layout.cells);
    const { frame } = playback;
    if (!reel || !layout || !frame) {
      render(html`${this.#messages()}${this.#progress()}<slot></slot>`, this.#box);
      return;
    }

    render(this.#template(reel, frame, layout), this.#box);
    const measures = {
      ...sentenceFit(this.#width, frame.say.length),
      digits: String(reel.length).length,
      "value-digits": String(reel.largest + reel.size).length,
      "size-digits": String(reel.size).length,
      "stage-height": layout.height,
    };
    for (const [name, value] of Object.entries(measures)) {
      this.#box.style.setProperty(`--_${name}`, String(value));
    }
    alignOverlay(this.#box, layout);
    syncField(this.#root, playback);
    if (shows(settings, "array")) this.#paint(frame, layout);

    const line = [reel.solver.id, settings.code, settings.panels, frame.scene.line].join();
    if (line !== this.#revealed) revealCurrentLine(this.#root);
    this.#revealed = line;
  }

  #paint(frame: Frame, layout: Layout): void {
    const { run, seen } = this.#playback;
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

  #template(reel: Reel, frame: Frame, layout: Layout): TemplateResult {
    const playback = this.#playback;
    const { settings, playing } = playback;
    const { scene } = frame;
    const panel = (name: Panel, template: () => TemplateResult): unknown =>
      shows(settings, name) ? template() : nothing;
    const code = (): TemplateResult =>
      listing(reel.solver.id, settings.code ?? "python", scene, (language) =>
        playback.set("code", language),
      );
    return html`${panel("input", () => field(playback))}${this.#messages()}
      <div class="card main">
        ${reel.solver.wrong ? html`<p class="warning">Wrong solution: ${reel.solver.name}</p>` : nothing}
        ${panel("array", () => this.#stage(reel, frame, layout))}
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
      <div class="below">${panel("code", code)}${panel("why", () => why(reel, frame))}</div>`;
  }

  #stage({ solver }: Reel, { scene }: Frame, layout: Layout): TemplateResult {
    const { errors, settings } = this.#playback;
    const from = scene.first > 0 ? ` from index ${scene.first}` : "";
    const stale = errors.has("input");
    return html`<div
      class="stage ${stale ? "stale" : ""}"
      role="group"
      tabindex="0"
      aria-label="${solver.name} on ${scene.size} cells${from}: ${scene.values.join(", ")}. Arrow keys step."
      @pointerdown=${this.#panning}
      @pointermove=${this.#panning}
      @wheel=${this.#panning}
    >
      ${this.#canvas.element}${settings.editable ? this.#editor.template(scene) : nothing}
      ${layout.windowed ? this.#panning.template(scene) : nothing}
      ${stale ? html`<p class="badge">Stale: the last good array</p>` : nothing}
    </div>`;
  }

  #messages(): TemplateResult {
    const { errors, reel } = this.#playback;
    const notes = errors.has("input") ? [] : (reel?.notes ?? []);
    return html`${Array.from(errors.values(), (message) => html`<p class="error" role="alert">${message}</p>`)}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
  }

  #progress(): unknown {
    const { progress } = this.#playback;
    if (progress === undefined) return nothing;
    return html`<label class="badge preparing"
      >Preparing <progress value=${progress}></progress
    ></label>`;
  }
}
