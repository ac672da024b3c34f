/**
 * Lit's `html`, for a page that may be translated. A browser's translation swaps text nodes for
 * elements of its own, and Lit would go on using those nodes: to write to, and to mark where a
 * value ends. So each new text gets a new node, and each value ends at a comment.
 */
import { Directive, directive } from "lit/directive.js";
import { type TemplateResult, html as litHtml, noChange } from "lit/html.js";

const END = "<!---->";

const inNewNode = directive(
  class extends Directive {
    #shown: string | number | undefined;

    render(value: string | number): unknown {
      return value === this.#shown ? noChange : new Text(String((this.#shown = value)));
    }
  },
);

function swappable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(swappable);
  return typeof value === "string" || typeof value === "number" ? inNewNode(value) : value;
}

const ended = new WeakMap<TemplateStringsArray, TemplateStringsArray>();

/** Puts a comment after each value that is not inside a tag. */
function withEnds(strings: TemplateStringsArray): TemplateStringsArray {
  const isInTag = (index: number): boolean => /<[^>]*$/.test(strings.slice(0, index).join(""));
  const raw = strings.map((text, index) => (index === 0 || isInTag(index) ? text : END + text));
  const made = Object.assign(raw, { raw });
  ended.set(strings, made);
  return made;
}

export function html(given: TemplateStringsArray, ...values: unknown[]): TemplateResult {
  const strings = ended.get(given) ?? withEnds(given);
  const isChild = (index: number): boolean | undefined => strings[index + 1]?.startsWith(END);
  return litHtml(
    strings,
    ...values.map((value, index) => (isChild(index) ? swappable(value) : value)),
  );
}
