/** Fits an element to the height of its iframe, and tells the host what height it would like. */
import { clamp } from "../../common/index.js";

/** The padding above and below, which keeps a focus ring in sight. */
const MARGINS = 4;
/** Any smaller can't be read, so then it scrolls. */
const SMALLEST_SCALE = 0.45;

/**
 * A listing gives up its lines first, by its styles. What is still too tall is scaled, which changes
 * no layout, so that the wanted height never depends on the given one. Gives the function that refits.
 */
export function fitFrame(
  content: HTMLElement,
  heightOutOfView: () => number,
  signal: AbortSignal,
): () => void {
  let asked = 0;
  const fit = (): void => {
    const height = content.offsetHeight;
    const scale = clamp((innerHeight - MARGINS) / height, SMALLEST_SCALE, 1);
    content.style.scale = scale < 1 ? String(scale) : "";
    content.style.marginBottom = `${Math.floor(height * (scale - 1))}px`;

    const wanted = height + heightOutOfView() + MARGINS + 2;
    // Rounding can differ by a pixel, and must not set the host bouncing.
    if (Math.abs(wanted - asked) <= 1 || parent === window) return;
    parent.postMessage({ subject: "lti.frameResize", height: (asked = wanted) }, "*");
  };
  const resizes = new ResizeObserver(fit);
  resizes.observe(content);
  signal.addEventListener("abort", () => resizes.disconnect());
  addEventListener("resize", fit, { signal });
  return fit;
}
