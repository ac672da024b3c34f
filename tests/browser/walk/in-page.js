/** What the walk does inside a page. `install` is sent there as text, so it imports nothing. */
export function install() {
  const childrenOf = (node) => [...(node.shadowRoot ?? node).childNodes];

  function* elementsIn(node) {
    for (const child of childrenOf(node)) {
      if (!(child instanceof Element)) continue;
      yield child;
      yield* elementsIn(child);
    }
  }

  /** The words of an element that are not in its text nodes. */
  function stateOf(element) {
    if (element.matches("select")) return element.selectedOptions[0]?.textContent ?? "";
    if (element.matches("[type=checkbox]")) return element.checked ? "[on]" : "[off]";
    if (element.matches("input")) return `[${element.value}]`;
    // Text that was read as an array shows in the picture, and may be written another way.
    if (element.matches("textarea"))
      return element.ariaInvalid === "true" ? `[refused ${element.value}]` : "";
    if (element.matches(".cm-content")) return `[code ${element.innerText}]`;
    // The order of a picture's shapes depends on the steps that led to it.
    if (element.matches("svg"))
      return Array.from(element.querySelectorAll("text"), (text) => text.textContent)
        .sort()
        .join(" ");
    return undefined;
  }

  function textOf(node, hidden) {
    if (node instanceof Text) return node.data.replace(/\s+/g, " ");
    if (!(node instanceof Element) || node.matches(hidden)) return "";
    const { display } = getComputedStyle(node);
    if (display === "none") return "";
    const text =
      stateOf(node) ??
      childrenOf(node)
        .map((child) => textOf(child, hidden))
        .join("");
    const mark = node.matches("[aria-pressed=true], [aria-current=step]") ? "→" : "";
    const isInline = display === "inline" || node.matches("font");
    return isInline ? mark + text : `\n${mark}${text}\n`;
  }

  /** The view as lines of text, without the parts that match a selector. */
  const screen = (hidden) =>
    textOf(document.querySelector("main"), hidden)
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);

  /** Swaps text nodes as a browser's translation does, but keeps the words, so that they can be compared. */
  function translate() {
    for (const element of [...elementsIn(document.body)]) {
      if (!(element instanceof HTMLElement) || !element.translate) continue;
      if (element.matches("style, script, textarea, option, font")) continue;
      for (const node of childrenOf(element)) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const font = document.createElement("font");
        font.append(node.data);
        node.replaceWith(font);
      }
    }
  }

  const isBusy = () =>
    document.body.matches(".fetching") ||
    [...elementsIn(document.body)].some(
      (element) =>
        element.matches("progress:not(.course-path *), .player.waiting:not(:has(.error))") ||
        (element.matches(".card.editor") && !element.querySelector(".cm-content")),
    );

  /** Waits until nothing is loading, and the screen has stopped changing. */
  async function settle(hidden) {
    for (let last, same = 0; same < 2;) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      const now = document.querySelector("main") && !isBusy() ? screen(hidden).join() : undefined;
      same = now !== undefined && now === last ? same + 1 : 0;
      last = now;
    }
  }

  const stored = (area) => Object.fromEntries(Object.entries(window[area]).sort());

  window.walk = { screen, translate, settle, stored };
}
