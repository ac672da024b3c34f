/** Writes out the macros that stand for a loop's head, as in `rep(i, n) { … }`, which no grammar reads. */
import type { Syntax } from "../../tree/syntax.js";

/** The arguments in the brackets at the start of a text, and the length of it all. */
function argumentsIn(text: string): [given: string[], length: number] {
  const given = [""];
  for (let [position, depth] = [1, 1]; position < text.length; position++) {
    const character = text.charAt(position);
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0) return [given, position + 1];
    if (depth === 1 && character === ",") given.push("");
    else given[given.length - 1] += character;
  }
  return [[], 0];
}

function expand(code: string, macro: Syntax): string {
  const name = macro.need("name").text;
  const parameters = macro.need("parameters").children.map(({ text }) => text);
  const body = macro.need("value").text.replace(/\\\r?\n|\/\/.*/g, " ");
  // From the last to the first, so that positions stay right.
  const uses = [...code.matchAll(new RegExp(`(?<!#.*)\\b${name}\\s*(?=\\()`, "g"))].reverse();
  return uses.reduce((text, { 0: head, index }) => {
    const [given, length] = argumentsIn(text.slice(index + head.length));
    if (given.length !== parameters.length) return text;
    const loop = body.replace(/\w+/g, (word) => given[parameters.indexOf(word)]?.trim() ?? word);
    return text.slice(0, index) + loop + text.slice(index + head.length + length);
  }, code);
}

export function withLoopsExpanded(root: Syntax): string {
  const isLoop = (node: Syntax): boolean =>
    node.type === "preproc_function_def" &&
    /^\s*(for|while)\b[^#]*$/.test(node.field("value")?.text ?? "");
  return root.children.filter(isLoop).reduce(
    expand,
    root.spliced(({ text }) => text),
  );
}
