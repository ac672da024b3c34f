/** Turns an excerpt into what the sandbox loads. */
import type { Built } from "../language.js";
import { isStackOverflow } from "../sandbox/faults.js";
import type { Excerpt, Outcome } from "../sandbox/protocol.js";
import type { Callable } from "../tree/outline.js";
import type { Parse, Syntax } from "../tree/syntax.js";
import { entriesOf, outlineOfFile } from "./outline.js";
import { parseJava } from "./parse.js";
import { syntaxFault } from "./syntax-faults.js";
import { Refusal } from "./translator/refusal.js";
import { translate } from "./translator/translate.js";

export function outline(code: string, parse: Parse): Outcome {
  const root = parseJava(code, parse);
  const fault = syntaxFault(code, root, parse);
  return fault ? { fault } : { outline: outlineOfFile(root) };
}

export function build(excerpt: Excerpt, parse: Parse): Built {
  const root = parseJava(excerpt.code, parse);
  const { node: entry, line } = entriesOf(root)[excerpt.definition] as Callable;
  const statements = excerpt.statements.map((position) => root.children[position] as Syntax);
  try {
    return {
      loadable: translate(
        {
          statements,
          entry,
          given: excerpt.arguments,
          items: excerpt.items,
          isTraced: excerpt.isTraced,
        },
        parse,
      ),
    };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.fault };
    const cause = isStackOverflow(error)
      ? "It is nested too deeply, or a class inherits from itself."
      : String(error);
    return {
      fault: { message: `This code could not be translated. ${cause}`, line, unsupported: true },
    };
  }
}
