/** A run's frames as standalone SVG documents, drawn from the same shapes as the player. */
import type { Frame, Run } from "#engine/glue.js";
import type { Reel } from "../../../player/loader.js";
import { type Layout, layoutFor } from "../../../player/stage/layout.js";
import { type Picture, pictureOf } from "../../../player/stage/picture.js";
import {
  KINDS,
  type Paint,
  type Shape,
  attributesOf,
  shape,
  tagOf,
} from "../../../player/stage/shape.js";
import { grouped } from "../../../player/util.js";
import type { Report } from "../saver.js";

export interface Job {
  run: Run;
  reel: Reel;
  steps: number[];
  pan: number | undefined;
  report: Report;
}

const WIDTH = 960;
const [TITLE_HEIGHT, SENTENCE_HEIGHT, SENTENCE_SIZE] = [34, 84, 18];
const FONTS: Record<string, string> = {
  font: "Inter, 'Segoe UI', Helvetica, Arial, sans-serif",
  mono: "'JetBrains Mono', Menlo, Consolas, monospace",
};

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no canvas to draw on.");
  return context;
}

/** The page's colours as plain `#rrggbb`, which is all that other programs are sure to read. */
function literalPaint(): Paint {
  const known = new Map(Object.entries(FONTS));
  const pixel = canvasOf(1, 1);
  const resolve = (name: string): string => {
    const probe = document.body.appendChild(document.createElement("span"));
    probe.style.color = `var(--_${name})`;
    pixel.fillStyle = getComputedStyle(probe).color;
    probe.remove();
    pixel.fillRect(0, 0, 1, 1);
    const channels = Array.from(pixel.getImageData(0, 0, 1, 1).data.subarray(0, 3));
    return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  };
  return (name) => {
    const value = known.get(name) ?? resolve(name);
    known.set(name, value);
    return value;
  };
}

function wrapped(sentence: string): string[] {
  const ruler = canvasOf(1, 1);
  ruler.font = `${SENTENCE_SIZE}px ${FONTS.font}`;
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ruler.measureText(longer).width < WIDTH - 140)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export class Film {
  readonly paint = literalPaint();
  readonly #job: Job;
  readonly #layout: Layout;

  constructor(job: Job) {
    this.#job = job;
    this.#layout = layoutFor(WIDTH, job.reel);
  }

  shot(step: number): { frame: Frame; picture: Picture } {
    const { run, pan } = this.#job;
    const frame = run.frame(step, this.#layout.cells, pan);
    return {
      frame,
      picture: pictureOf(this.#layout, frame.scene, (resolution) => run.overview(step, resolution)),
    };
  }

  titleOf({ step }: Frame): string {
    const { solver, length } = this.#job.reel;
    return `${solver.name} (LeetCode ${solver.problem}) · step ${grouped(step)} of ${grouped(length - 1)}`;
  }

  /** With `words`, the picture gets the frame's title above it and its sentence below. */
  svg(shapes: Shape[], frame: Frame, words: boolean): string {
    const top = words ? TITLE_HEIGHT : 0;
    const height = Math.ceil(this.#layout.height) + (words ? top + SENTENCE_HEIGHT : 0);
    const backdrop = shape("band", "", { y: -top, width: WIDTH, height }, { fill: "surface" });
    const all = [backdrop, ...shapes, ...(words ? this.#words(frame) : [])];

    const svg = this.#element("svg", {
      viewBox: `0 ${-top} ${WIDTH} ${height}`,
      width: WIDTH,
      height,
      role: "img",
    });
    svg.append(this.#element("title", {}, frame.say));
    for (const item of KINDS.flatMap((kind) => all.filter((item) => item.kind === kind))) {
      const text = item.kind === "text" ? item.text : undefined;
      svg.append(this.#element(tagOf(item), attributesOf(item, this.paint), text));
    }
    return new XMLSerializer().serializeToString(svg);
  }

  #words(frame: Frame): Shape[] {
    const lines = wrapped(frame.say);
    const first = this.#layout.height + SENTENCE_HEIGHT / 2 - (lines.length - 1) * 12;
    return [
      shape(
        "text",
        "",
        { x: 20, y: -10 },
        { fill: "muted", fontSize: 14, anchor: "start" },
        this.titleOf(frame),
      ),
      ...lines.map((line, index) =>
        shape(
          "text",
          "",
          { x: WIDTH / 2, y: first + index * 24 },
          { fill: "text", fontSize: SENTENCE_SIZE },
          line,
        ),
      ),
    ];
  }

  #element(
    tag: string,
    attributes: Record<string, string | number | undefined>,
    text?: string,
  ): SVGElement {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) element.setAttribute(name, String(value));
    }
    element.textContent = text ?? "";
    return element;
  }
}

export async function rasterise(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // Decoding can finish without a pause, and a long export must let the page answer.
  await Promise.all([image.decode(), new Promise((resolve) => setTimeout(resolve, 10))]);
  const context = canvasOf(image.width * scale, image.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}
