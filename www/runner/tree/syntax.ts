/** Syntax trees from tree-sitter, copied into plain objects that need no freeing. */
import type { TreeCursor } from "web-tree-sitter";

export type Parse = (code: string) => Syntax;

export class Syntax {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  readonly lastLine: number;
  readonly parent: Syntax | undefined;
  /** Its name within its parent, if it has one. */
  readonly role: string | null;
  /** The parser made it up, to get past an error. */
  readonly isMissing: boolean;
  /** All that it is made of, but for comments. `children` leaves out keywords and punctuation. */
  readonly parts: Syntax[] = [];
  readonly children: Syntax[] = [];
  readonly #code: string;

  constructor(cursor: TreeCursor, code: string, parent?: Syntax) {
    this.type = cursor.nodeType;
    [this.start, this.end] = [cursor.startIndex, cursor.endIndex];
    [this.line, this.lastLine] = [cursor.startPosition.row + 1, cursor.endPosition.row + 1];
    [this.parent, this.role, this.#code] = [parent, cursor.currentFieldName, code];
    this.isMissing = cursor.nodeIsMissing;
    if (!cursor.gotoFirstChild()) return;
    do {
      if (cursor.nodeType.endsWith("comment")) continue;
      const part = new Syntax(cursor, code, this);
      this.parts.push(part);
      if (cursor.nodeIsNamed) this.children.push(part);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  get text(): string {
    return this.#code.slice(this.start, this.end);
  }

  /** The first place within it at which the parser was lost. */
  get error(): Syntax | undefined {
    for (const part of this.parts) {
      const error = part.error;
      if (error) return error;
    }
    return this.isMissing || this.type === "ERROR" ? this : undefined;
  }

  /** For a node that the grammar gives exactly one child. */
  get only(): Syntax {
    return this.children[0] as Syntax;
  }

  field(role: string): Syntax | undefined {
    return this.parts.find((part) => part.role === role);
  }

  /** For a field that the grammar demands. */
  need(role: string): Syntax {
    return this.field(role) as Syntax;
  }

  fields(role: string): Syntax[] {
    return this.children.filter((child) => child.role === role);
  }

  part(type: string): Syntax | undefined {
    return this.parts.find((part) => part.type === type);
  }

  /** Itself and all below it, in the order of the source. */
  descendants(enters: (node: Syntax) => boolean = () => true): Syntax[] {
    return [this, ...this.children.filter(enters).flatMap((child) => child.descendants(enters))];
  }

  closest(isWanted: (node: Syntax) => boolean): Syntax | undefined {
    return this.parent && (isWanted(this.parent) ? this.parent : this.parent.closest(isWanted));
  }

  /** Its source, with each of its children as `print` gives it. The root has the file's margins. */
  spliced(print: (child: Syntax) => string): string {
    let [text, position] = ["", this.parent ? this.start : 0];
    for (const child of this.children) {
      text += this.#code.slice(position, child.start) + print(child);
      position = child.end;
    }
    return text + this.#code.slice(position, this.parent ? this.end : undefined);
  }
}

export function withoutParentheses(node: Syntax): Syntax {
  return node.type === "parenthesized_expression" ? withoutParentheses(node.only) : node;
}
