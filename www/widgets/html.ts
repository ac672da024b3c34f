/**
 * Lit's `html`, for a page that may be translated. A browser's translation swaps text nodes for
 * elements of its own, and Lit would go on writing to those. So each new text gets a new node.
 */
import { Directive, type Part, PartType, directive } from "lit/directive.js";
import { type TemplateResult, html as litHtml, noChange } from "lit/html.js";

const inNewNode = directive(
  class extends Directive {
    #shown: unknown;

    render(value: unknown): unknown {
      return value;
    }

    override update({ type }: Part, [value]: [string | number]): unknown {
      if (type !== PartType.CHILD) return value;
      return value === this.#shown ? noChange : new Text(String((this.#shown = value)));
    }
  },
);

/** A list is taken to be children, so no template may bind one to a property. */
function swappable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(swappable);
  return typeof value === "string" || typeof value === "number" ? inNewNode(value) : value;
}

export function html(strings: TemplateStringsArray, ...values: unknown[]): TemplateResult {
  return litHtml(strings, ...values.map(swappable));
}
