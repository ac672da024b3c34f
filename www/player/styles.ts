import text from "./styles/index.css?inline";

/** Constructed styles pass a strict Content-Security-Policy, but belong to one document. */
const byDocument = new WeakMap<Document, CSSStyleSheet>();

export function stylesFor(owner: Document): CSSStyleSheet {
  let styles = byDocument.get(owner);
  if (!styles) {
    styles = new (owner.defaultView ?? window).CSSStyleSheet();
    styles.replaceSync(text);
    byDocument.set(owner, styles);
  }
  return styles;
}
