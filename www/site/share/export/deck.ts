import JSZip from "jszip";
import PptxGenJS from "pptxgenjs";
import { type Colour, inXml } from "../../../stage/index.js";
import { FrameRenderer, type ExportJob, literalPaint, rasterise } from "./frame-renderer.js";
import { type Shot, titleOfRun } from "./shot.js";
import { listingPieces, listingSize } from "./slide-listing.js";

/** In inches, on a 16:9 slide of 10 by 5.625. */
export const [LEFT, WIDTH] = [0.4, 9.2];
const [PICTURE_TOP, PICTURE_HEIGHT] = [0.7, 3.7];
/** With the code beside it, the picture is laid out narrower so that its text stays as large. */
const [CODE_WIDTH, NARROW_WIDTH] = [4.1, 580];

const PPTX = "application/vnd.openxmlformats-officedocument.presentationml.presentation";

/** Mends what PptxGenJS writes against the schema, for which PowerPoint may offer a repair. */
async function mended(deck: ArrayBuffer): Promise<Blob> {
  const zip = await JSZip.loadAsync(deck);
  const prune = async (
    file: JSZip.JSZipObject,
    selector: string,
    isStray?: (part: Element) => boolean,
  ): Promise<void> => {
    const xml = new DOMParser().parseFromString(await file.async("string"), "application/xml");
    for (const part of xml.querySelectorAll(selector)) if (isStray?.(part) ?? true) part.remove();
    zip.file(file.name, new XMLSerializer().serializeToString(xml));
  };
  // It declares a slide master for each slide, and writes one.
  for (const manifest of zip.file(/^\[Content_Types]/))
    await prune(
      manifest,
      "Override",
      (part) => !zip.file(part.getAttribute("PartName")?.slice(1) ?? ""),
    );
  // It repeats a paragraph's properties before each piece of its text.
  for (const slide of zip.file(/slides\/slide\d+\.xml$/)) await prune(slide, "r ~ pPr");
  return zip.generateAsync({ type: "blob", mimeType: PPTX });
}

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export class Deck {
  readonly #deck = new PptxGenJS();
  readonly #paint = literalPaint();

  constructor(title: string) {
    const about = { title: `Jump Game: ${title}`, author: "", company: "", subject: "" };
    Object.assign(this.#deck, { layout: "LAYOUT_16x9", ...about });
  }

  readonly hexOf = (name: Colour): string => this.#paint(name).slice(1);

  addSlide(title: string, look?: PptxGenJS.TextPropsOptions): PptxGenJS.Slide {
    const slide = this.#deck.addSlide();
    slide.background = { color: this.hexOf("surface") };
    const box = { x: LEFT, y: 0.2, w: WIDTH, h: 0.45 };
    return slide.addText(inXml(title), {
      ...box,
      fontSize: 14,
      color: this.hexOf("muted"),
      ...look,
    });
  }

  addWords(slide: PptxGenJS.Slide, text: string, look: PptxGenJS.TextPropsOptions): void {
    const usual = { x: LEFT, w: WIDTH, fontSize: 18, color: this.hexOf("text") };
    slide.addText(inXml(text), { ...usual, valign: "top", ...look });
  }

  /** As large as fits the box. It is a PNG, because Google Slides drops SVG. */
  async addPicture(
    slide: PptxGenJS.Slide,
    renderer: FrameRenderer,
    shot: Shot,
    box: Box,
  ): Promise<void> {
    const { picture, scene, description } = shot;
    const { canvas } = await rasterise(
      renderer.svg(shot, false),
      picture.width > NARROW_WIDTH ? 2 : 3,
    );
    const scale = Math.min(box.w / canvas.width, box.h / canvas.height);
    const [w, h] = [canvas.width * scale, canvas.height * scale];
    slide.addImage({
      data: canvas.toDataURL(),
      altText: inXml(`${scene ? `The array: ${scene.values.join(", ")}. ` : ""}${description}`),
      ...{ x: box.x + (box.w - w) / 2, y: box.y + (box.h - h) / 2, w, h },
    });
  }

  /** A slide for each step. */
  async addSteps(job: ExportJob): Promise<void> {
    const listings = "listings" in job.run ? job.run.listings : {};
    const lines = job.code && (listings[job.code] ?? Object.values(listings)[0]);
    const renderer = new FrameRenderer(job, lines && NARROW_WIDTH);
    const room = {
      x: LEFT,
      y: PICTURE_TOP,
      w: lines ? WIDTH - CODE_WIDTH - 0.1 : WIDTH,
      h: PICTURE_HEIGHT,
    };
    for (const [index, step] of job.steps.entries()) {
      job.report(index / job.steps.length);
      const shot = renderer.shotAt(step);
      const slide = this.addSlide(shot.title);
      await this.addPicture(slide, renderer, shot, room);
      if (lines && shot.scene) {
        slide.addText(listingPieces(lines, shot.scene, this.hexOf), {
          ...{ ...room, x: LEFT + WIDTH - CODE_WIDTH, w: CODE_WIDTH },
          ...{ margin: 0, fontFace: "Courier New", valign: "middle" },
          fontSize: listingSize(lines, CODE_WIDTH, PICTURE_HEIGHT),
        });
      }
      this.addWords(slide, shot.say, { y: PICTURE_TOP + PICTURE_HEIGHT, h: 1, align: "center" });
    }
  }

  async file(): Promise<Blob> {
    return mended((await this.#deck.write({ outputType: "arraybuffer" })) as ArrayBuffer);
  }
}

export async function deckFile(job: ExportJob): Promise<Blob> {
  const deck = new Deck(titleOfRun(job.run));
  await deck.addSteps(job);
  return deck.file();
}
