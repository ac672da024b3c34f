import { Language, Parser } from "web-tree-sitter";
import { type Parse, Syntax } from "./syntax.js";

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
    const tree = parser.parse(code);
    if (!tree) throw new Error("The code could not be read.");
    const cursor = tree.walk();
    try {
      return new Syntax(cursor, code);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}
