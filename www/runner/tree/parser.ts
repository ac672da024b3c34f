import { Language, Parser } from "web-tree-sitter";
import { Unreadable } from "../unreadable.js";
import { type Parse, Syntax } from "./syntax.js";

const CHUNK = 1000;
/** After a fault, as at each of many unclosed comments, the parser may read the rest of the code again. */
const MOST_READINGS = 100;

/** `grammar` is the address or the bytes of a grammar's WebAssembly. */
export async function parserOf(grammar: string | Uint8Array): Promise<Parse> {
  const language = await Parser.init()
    .then(() => Language.load(grammar))
    .catch((cause: unknown) => {
      throw new Error("The parser could not be loaded. Check the connection, and try again.", {
        cause,
      });
    });
  const parser = new Parser().setLanguage(language);
  return (code) => {
    let chunks = MOST_READINGS * (code.length / CHUNK + 20);
    const tree = parser.parse((index) => (--chunks > 0 ? code.slice(index, index + CHUNK) : ""));
    if (!tree) throw new Error("The code could not be read.");
    const cursor = tree.walk();
    try {
      if (chunks <= 0)
        throw new Unreadable(
          `It has too many syntax errors to be read within our limit of ${MOST_READINGS} passes.`,
        );
      return new Syntax(cursor, code);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}
