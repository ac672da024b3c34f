/** A run's frames as standalone SVG documents, drawn from the same shapes as the player. */
import type { Frame } from "#generated/glue.js";
import { problemOf } from "../../../catalogue/index.js";
import { grouped } from "../../../common/index.js";
import type { Language, FrameRun } from "../../../player/index.js";
import {
  type Layout,
  type Paint,
  type Picture,
  type Shape,
  describeInsets,
  layoutFor,
  pictureOf,
  shape,
  standaloneSvg,
} from "../../../stage/index.js";
import type { ReportProgress } from "../saver.js";

export interface ExportJob {
  run: FrameRun;
  steps: number[];
  pan?: number;
  /** The listing to put on each slide. */
  code?: Language;
  report: ReportProgress;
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

/** A picture travels without its page, so it must say for itself that a solution is wrong. */
export function titleOfRun({ about }: FrameRun): string {
  return about.wrong ? `Wrong solution: ${about.name}` : about.name;
}

export class FrameRenderer {
  readonly paint = literalPaint();
  readonly #job: ExportJob;
  readonly #layout: Layout;

  /** Only the usual width has room for words. */
  constructor(job: ExportJob, width = WIDTH) {
    this.#job = job;
    this.#layout = layoutFor(width, job.run.extent);
  }

  pictureAt(step: number): { frame: Frame; picture: Picture } {
    const { run, pan } = this.#job;
    const frame = run.frame(step, this.#layout.cells, pan);
    return {
      frame,
      picture: pictureOf(this.#layout, frame.scene, (resolution) => run.overview(step, resolution)),
    };
  }

  titleOf({ step }: Frame): string {
    const { about, length, problem = problemOf(about.id).number } = this.#job.run;
    const params = Object.entries(this.#job.run.params ?? {}).map(
      ([name, value]) => `, ${name} = ${value}`,
    );
    return `${titleOfRun(this.#job.run)} (LeetCode ${problem}${params.join("")}) · step ${grouped(step)} of ${grouped(length - 1)}`;
  }

  /** With `words`, the picture gets the frame's title above it and its sentence below. */
  svg(shapes: Shape[], frame: Frame, words: boolean): string {
    const top = words ? TITLE_HEIGHT : 0;
    const height = Math.ceil(this.#layout.height) + (words ? top + SENTENCE_HEIGHT : 0);
    const { width } = this.#layout;
    const backdrop = shape("band", "", { y: -top, width, height }, { fill: "surface" });
    const all = [backdrop, ...shapes, ...(words ? this.#words(frame) : [])];
    const label = { title: frame.say, description: describeInsets(this.#layout, frame.scene) };
    return standaloneSvg(all, { top: -top, width, height }, label, this.paint);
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
