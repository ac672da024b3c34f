/**
 * Makes code mean here what it means on a judge, where `long` and `size_t` have 64 bits and the
 * compiler may be GCC. Every line keeps its number.
 */
import type { Syntax } from "../tree/syntax.js";
import type { Dialect } from "./compiler/commands.js";
import { callOf, declaredBy, hasWord } from "./syntax.js";

const RENAMED: Record<string, string> = {
  ...{ LONG_MAX: "LLONG_MAX", LONG_MIN: "LLONG_MIN", ULONG_MAX: "ULLONG_MAX" },
  ...{ size_t: "jump_size", SIZE_MAX: "ULLONG_MAX", labs: "llabs", stol: "stoll" },
  ...Object.fromEntries(
    ["clz", "ctz", "popcount"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
  ),
  // This library has a `__gcd` of its own, which takes no signed numbers.
  __gcd: "jump_gcd",
  main: "jump_main",
  register: "",
};

const TOKENS =
  /\/\/.*|\/\*[^]*?\*\/|^[ \t]*#\s*include.*|"(?:\\[^]|[^"\\\n])*"|\d[\w.']*|'(?:\\.|[^'\\\n])+'|long(?:\s+(?:long|int|double|signed|unsigned|const)\b)*\b|\w+/gm;

function widened(token: string, offset: number, code: string): string {
  if (token.startsWith('"')) return token.replace(/(%[\d.+-]*)[lz]([dux])/g, "$1ll$2");
  if (/^(0x[\da-f']+|[\d']+)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "$&$&");
  if (/^long\b/.test(token)) {
    const isWide = /.\b(long|double)\b/s.test(token) || /double\s+$/.test(code.slice(0, offset));
    return isWide ? token : `long ${token}`;
  }
  return Object.hasOwn(RENAMED, token) ? (RENAMED[token] ?? "") : token;
}

const itemsIn = (node: Syntax): Syntax[] =>
  node.type === "initializer_list" ? node.children.flatMap(itemsIn) : [node];

/** GCC lets `int dp[n] = {1}` set the first item and clear the rest. Clang takes no such thing. */
function initialisedArray(node: Syntax, print: (node: Syntax) => string): string | undefined {
  const [{ names, dimensions, prefix, value }, declaration] = [declaredBy(node), node.parent];
  const [name, declarator] = [names.join(), node.need("declarator")];
  const items = value ? itemsIn(value) : [];
  const isCandidate =
    value?.type === "initializer_list" &&
    node.line === node.lastLine &&
    !prefix &&
    (dimensions === 1 || items.length <= 1) &&
    /\[[^\]]*[a-z]/.test(declarator.text) &&
    declaration?.parent?.type === "compound_statement" &&
    /^(primitive_type|sized_type_specifier)$/.test(declaration.need("type").type) &&
    !hasWord(declaration, /^(const|constexpr|static)$/);
  if (!isCandidate) return undefined;
  const row = name + "[0]".repeat(dimensions - 1);
  const writes = items.map((item, index) => `${row}[${index}] = ${print(item)}, `).join("");
  return `${print(declarator)}, jump_set_${node.start} = (memset(${name}, 0, sizeof ${name}), ${writes}0)`;
}

/** In C a function may end without its value, so long as no caller wants it. */
function isValueWanted(definition: Syntax, root: Syntax, entry: string): boolean {
  const { names, prefix } = declaredBy(definition.field("declarator"));
  const wants = (node: Syntax): boolean =>
    callOf(node)?.name === names[0] && node.parent?.type !== "expression_statement";
  const isVoid = definition.field("type")?.text === "void" && !prefix;
  return !isVoid && (names[0] === entry || root.descendants().some(wants));
}

export function adapted(root: Syntax, dialect: Dialect, entry = ""): string {
  const print = (node: Syntax): string => {
    const call = callOf(node);
    if (dialect === "c") {
      const definition =
        node.role === "body" && node.parent?.type === "function_definition" && node.parent;
      if (definition && !node.error && isValueWanted(definition, root, entry))
        return node.text.replace(/\}$/, "jump_missing_return(); }");
    } else if (
      call &&
      /^(size|length)$/.test(call.name) &&
      (!call.receiver || call.given.length === 0)
    ) {
      if (!node.error) return `jump_wide(${node.spliced(print)})`;
    } else if (node.type === "init_declarator") {
      return initialisedArray(node, print) ?? node.spliced(print);
    }
    return node.spliced(print);
  };
  return print(root).replace(TOKENS, widened);
}
