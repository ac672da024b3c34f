/** The few shapes that every picture is made of, and each as an SVG element. */

/** A colour of the theme. */
export type Colour =
  | "surface"
  | "text"
  | "muted"
  | "border"
  | "outline"
  | "plain"
  | "even"
  | "odd"
  | "settled"
  | "trail"
  | "keyword"
  | "accent"
  | "accent-soft"
  | "accent-faint"
  | "danger"
  | "danger-soft"
  | "success"
  | "success-soft";

/** A shape's numbers. These are what move between two frames. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  /** How much of an arc is drawn, or of a route travelled, from 0 to 1. */
  progress: number;
  opacity: number;
}

export interface Look {
  fill?: Colour;
  stroke?: Colour;
  strokeWidth?: number;
  dash?: string;
  radius?: number;
  fontSize?: number;
  weight?: number;
  mono?: boolean;
  anchor?: "start" | "middle" | "end";
  arrow?: boolean;
  upright?: boolean;
}

export interface Shape {
  /** Shapes with the same key in two frames are the same thing, moved. */
  key: string;
  /** Drawn in this order. */
  kind: (typeof KINDS)[number];
  pose: Pose;
  look: Look;
  /** The words of a text, or the outline of a sign, from its position. */
  text?: string;
  /** The arcs along which a token hops. */
  route?: Pose[];
  /** Where a shape keeps its own time as it enters: its delay and duration in milliseconds. */
  timing?: [number, number];
  /** How far from its place it enters, and leaves. */
  offset?: [x: number, y: number];
  /** Whether it stays put when the window pans. */
  fixed?: boolean;
}

export const KINDS = ["band", "link", "box", "arc", "sign", "text", "token"] as const;

export function shape(
  kind: Shape["kind"],
  key: string,
  pose: Partial<Pose>,
  look: Look,
  text?: string,
): Shape {
  const defaults = { x: 0, y: 0, width: 0, height: 0, progress: 1, opacity: 1 };
  return { key, kind, pose: { ...defaults, ...pose }, look, text };
}

/** A point on an arc, which is a parabola that peaks at `height`. */
function along({ x, y, width, height }: Pose, t: number): [number, number] {
  return [x + width * t, y - 4 * height * t * (1 - t)];
}

function arcPath(pose: Pose, arrow?: boolean): string {
  const { x, y, width, height, progress: t } = pose;
  const [endX, endY] = along(pose, t);
  const curve = `M${x} ${y}Q${x + (width * t) / 2} ${y - 2 * height * t} ${endX} ${endY}`;
  if (!arrow) return curve;
  const heading = Math.atan2(4 * height * (2 * t - 1), width);
  const barb = (turn: number): string =>
    `${endX - 8 * Math.cos(heading + turn)} ${endY - 8 * Math.sin(heading + turn)}`;
  return `${curve}L${barb(0.42)} ${barb(-0.42)} ${endX} ${endY}`;
}

function tokenAt({ pose, route = [] }: Shape): [number, number] {
  const travelled = pose.progress * route.length;
  const hop = route[Math.floor(travelled)];
  return hop ? along(hop, travelled % 1) : [pose.x, pose.y];
}

export type Attributes = Record<string, string | number | undefined>;

/** Turns the name of a colour or a font into its value: a CSS variable on screen, a literal in a file. */
export type Paint = (name: Colour | "font" | "mono") => string;

export function createSvg(tag: string): SVGElement {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

export function tagOf({ kind }: Shape): string {
  const tags: Partial<Record<Shape["kind"], string>> = {
    band: "rect",
    box: "rect",
    text: "text",
    token: "circle",
  };
  return tags[kind] ?? "path";
}

export function attributesOf(item: Shape, paint: Paint): Attributes {
  const { kind, pose, look } = item;
  const { x, y, width, height, opacity } = pose;
  const common = {
    fill: look.fill ? paint(look.fill) : "none",
    stroke: look.stroke && paint(look.stroke),
    "stroke-width": look.strokeWidth,
    "stroke-dasharray": look.dash,
    opacity: opacity < 1 ? opacity : undefined,
  };
  const round = { ...common, "stroke-linecap": "round", "stroke-linejoin": "round" };
  switch (kind) {
    case "arc":
      return { ...round, d: arcPath(pose, look.arrow) };
    case "link": {
      // An S from one corner to the other, which leaves each sideways or upright.
      const [dx, dy] = look.upright ? [0, height / 2] : [width / 2, 0];
      return {
        ...round,
        d: `M${x} ${y}c${dx} ${dy} ${width - dx} ${height - dy} ${width} ${height}`,
      };
    }
    case "sign":
      return { ...round, d: `M${x} ${y}${item.text ?? ""}` };
    case "token": {
      const [cx, cy] = tokenAt(item);
      return { ...common, cx, cy: cy - width + 2, r: width };
    }
    case "text":
      return {
        ...common,
        x,
        y,
        "font-family": paint(look.mono ? "mono" : "font"),
        // Each distinct size is another font for the browser to set up.
        "font-size": Math.floor((look.fontSize ?? 0) * 2) / 2,
        "font-weight": look.weight,
        "text-anchor": look.anchor ?? "middle",
        // A stroke on text is a halo, which keeps it readable over arcs.
        "paint-order": look.stroke && "stroke",
        "stroke-linejoin": look.stroke && "round",
      };
    default:
      return { ...common, x, y, width: Math.max(width, 0), height, rx: look.radius };
  }
}
