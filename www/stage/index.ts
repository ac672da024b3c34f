/** Scene → layout → keyed shapes → SVG. It knows no algorithm, no game's rule and no playback. */
export { Canvas } from "./canvas.js";
export { insetsOf } from "./insets/index.js";
export { barsIn } from "./insets/lanes.js";
export { type Extent, type Layout, extentOf, layoutFor } from "./layout.js";
export { alignOverlay, measureWidth } from "./measure.js";
export { motionBetween } from "./motion.js";
export { type Picture, describeInsets, pictureOf } from "./picture.js";
export { inkOf } from "./pointers.js";
export { type Colour, type Paint, type Shape, shape } from "./shape.js";
export { inXml, standaloneSvg } from "./standalone.js";
