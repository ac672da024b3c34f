/** Constructed styles pass a strict Content-Security-Policy, but belong to one document. */
const byDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function adoptStyles(root: ShadowRoot, ...texts: string[]): void {
  const owner = root.ownerDocument;
  const sheets = byDocument.get(owner) ?? new Map<string, CSSStyleSheet>();
  byDocument.set(owner, sheets);
  root.adoptedStyleSheets = texts.map((text) => {
    let sheet = sheets.get(text);
    if (!sheet) {
      sheet = new (owner.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(text);
      sheets.set(text, sheet);
    }
    return sheet;
  });
}
