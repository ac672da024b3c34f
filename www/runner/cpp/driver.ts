/** The code that follows the learner's, and that the sandbox calls. */
import type { Argument } from "../sandbox/protocol.js";
import type { Syntax } from "../tree/syntax.js";
import type { Dialect } from "./compiler/commands.js";
import { DRIVER } from "./compiler/diagnostics.js";
import type { Entry } from "./outline.js";
import { type Declared, declaredIn, hasWord } from "./syntax.js";

/** The solution's object. */
export const SELF = "jump_self";

/** What a file or a class declares that can change. */
export function variablesIn(scope: Syntax): Declared[] {
  const declarations = scope.children.filter(
    (node) =>
      /^(field_)?declaration$/.test(node.type) && !hasWord(node, /^(const|constexpr|extern)$/),
  );
  // `vector<int> memo(SIZE)` reads like a function that takes a `SIZE`.
  const isVariable = (node: Syntax, { parameters }: Declared): boolean =>
    !parameters ||
    (node.type === "declaration" &&
      node.field("type")?.type === "template_type" &&
      /^\([A-Z_]+[,)]/.test(parameters.text));
  return declarations.flatMap((node) =>
    declaredIn(node).filter(
      (declared) => isVariable(node, declared) && /^\w+$/.test(declared.names.join()),
    ),
  );
}

function callInCpp({ owner, isMethod, name }: Entry, given: string, opening: string): string {
  const call = `${isMethod ? `${SELF}->` : `${owner}::`}${name}(${given})`;
  const solve = `${opening} jump_judge::solve(jump_cells, jump_count,
    [&](auto &jump_nums) -> decltype(${call}) { return ${call}; }, [&](auto &jump_nums) { ${call}; });`;
  return isMethod ? `auto *${SELF} = new ${owner}(); ${solve} delete ${SELF};` : solve;
}

function callInC({ name, node }: Entry, given: string, opening: string): string {
  const call = `${name}(${given})`;
  const answer = node.field("type")?.text === "void" ? call : `JUMP_ANSWER(${call})`;
  return `${opening} jump_int *jump_nums = jump_cells; ${answer};`;
}

/** `opening` runs once the solution's object has been made. */
export function driverOf(
  root: Syntax,
  entry: Entry,
  given: Argument[],
  dialect: Dialect,
  opening = "",
): string {
  const list = given.map((kind) => (kind === "nums" ? "jump_nums" : "jump_count")).join(", ");
  const holdings = (root.error ? [] : variablesIn(root))
    .flatMap(({ names }) => names)
    .map(
      (name) =>
        `jump_holds("${name}", &${dialect === "c" ? "" : "::"}${name}, sizeof ${dialect === "c" ? "" : "::"}${name});`,
    );
  return `
#line 1 "${DRIVER}"
JUMP_UNBUFFERED
JUMP_EXPORT(state) void jump_state(void) { ${holdings.join(" ")} }
JUMP_EXPORT(solve) void jump_solve(jump_int *jump_cells, jump_int jump_count) {
  ${(dialect === "c" ? callInC : callInCpp)(entry, list, opening)}
}
`;
}
