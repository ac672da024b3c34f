/** Shapes as an SVG document that needs no page around it. */
import {
  type Attributes,
  KINDS,
  type Paint,
  type Shape,
  attributesOf,
  createSvg,
  tagOf,
} from "./shape.js";

const CONTROL_PICTURES = 0x2400;

/** XML has no way to hold most control characters, or half of a pair. A control gets its symbol, as in ␀. */
export function inXml(text: string): string {
  return text.replace(/(?![\t\n\r\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) =>
    character < " " ? String.fromCharCode(CONTROL_PICTURES + character.charCodeAt(0)) : "\ufffd",
  );
}

function element(tag: string, attributes: Attributes, text = ""): SVGElement {
  const node = createSvg(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.textContent = inXml(text);
  return node;
}

export function standaloneSvg(
  shapes: Shape[],
  { top, width, height }: { top: number; width: number; height: number },
  { title, description }: { title: string; description: string },
  paint: Paint,
): string {
  const viewBox = `0 ${top} ${width} ${height}`;
  const svg = element("svg", { viewBox, width, height, role: "img" });
  svg.append(element("title", {}, title));
  if (description) svg.append(element("desc", {}, description));
  for (const item of KINDS.flatMap((kind) => shapes.filter((item) => item.kind === kind))) {
    const text = item.kind === "text" ? item.text : undefined;
    svg.append(element(tagOf(item), attributesOf(item, paint), text));
  }
  return new XMLSerializer().serializeToString(svg);
}
