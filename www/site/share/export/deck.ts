import JSZip from "jszip";
import PptxGenJS from "pptxgenjs";
import { type Colour, inXml } from "../../../stage/index.js";
import { FrameRenderer, type ExportJob, rasterise, titleOfRun } from "./frame-renderer.js";
import { listingPieces, listingSize } from "./slide-listing.js";

/** In inches, on a 16:9 slide of 10 by 5.625. */
const [LEFT, WIDTH, PICTURE_TOP, PICTURE_HEIGHT] = [0.4, 9.2, 0.7, 3.7];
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

/** The pictures are PNG, because Google Slides drops SVG. */
export async function deckFile(job: ExportJob): Promise<Blob> {
  const { listings } = job.run;
  const lines = job.code && (listings[job.code] ?? Object.values(listings)[0]);
  const renderer = new FrameRenderer(job, lines && NARROW_WIDTH);
  const room = lines ? WIDTH - CODE_WIDTH - 0.1 : WIDTH;
  const colour = (name: Colour): string => renderer.paint(name).slice(1);
  const deck = new PptxGenJS();
  Object.assign(deck, {
    layout: "LAYOUT_16x9",
    title: `Jump Game: ${titleOfRun(job.run)}`,
    author: "",
    company: "",
    subject: "",
  });

  for (const [index, step] of job.steps.entries()) {
    job.report(index / job.steps.length);
    const { frame, picture } = renderer.pictureAt(step);
    const { canvas } = await rasterise(renderer.svg(picture.shapes, frame, false), lines ? 3 : 2);
    const scale = Math.min(room / canvas.width, PICTURE_HEIGHT / canvas.height);
    const [w, h] = [canvas.width * scale, canvas.height * scale];

    const slide = deck.addSlide();
    slide.background = { color: colour("surface") };
    slide.addText(inXml(renderer.titleOf(frame)), {
      x: LEFT,
      y: 0.2,
      w: WIDTH,
      h: 0.45,
      fontSize: 14,
      color: colour("muted"),
    });
    slide.addImage({
      data: canvas.toDataURL(),
      altText: `The array at step ${step}: ${frame.scene.values.join(", ")}`,
      ...{ x: LEFT + (room - w) / 2, y: PICTURE_TOP + (PICTURE_HEIGHT - h) / 2, w, h },
    });
    if (lines) {
      slide.addText(listingPieces(lines, frame.scene, colour), {
        x: LEFT + WIDTH - CODE_WIDTH,
        y: PICTURE_TOP,
        w: CODE_WIDTH,
        h: PICTURE_HEIGHT,
        margin: 0,
        fontFace: "Courier New",
        fontSize: listingSize(lines, CODE_WIDTH, PICTURE_HEIGHT),
        valign: "middle",
      });
    }
    slide.addText(inXml(frame.say), {
      ...{ x: LEFT, y: PICTURE_TOP + PICTURE_HEIGHT, w: WIDTH, h: 1 },
      ...{ fontSize: 18, color: colour("text"), align: "center", valign: "top" },
    });
  }
  return mended((await deck.write({ outputType: "arraybuffer" })) as ArrayBuffer);
}
