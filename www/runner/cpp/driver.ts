/** The code that follows the learner's, and that the sandbox calls. */
import type { Items } from "#generated/glue.js";
import { codeOf } from "../sandbox/arguments.js";
import type { Excerpt } from "../sandbox/protocol.js";
import type { Syntax } from "../tree/syntax.js";
import type { Dialect } from "./compiler/commands.js";
import { DRIVER } from "./compiler/diagnostics.js";
import type { Entry } from "./outline.js";
import { type Declared, declaredIn, hasWord } from "./syntax.js";

/** The solution's object. */
export const SELF = "jump_self";

const NAMES = {
  nums: "jump_nums",
  length: "jump_count",
  params: "jump_params",
  widths: "jump_widths",
};

/** Makes `jump_nums` of `jump_cells`, as a judge gives it to C. */
const ARRAYS_IN_C: Record<Items, string> = {
  numbers: "jump_int *jump_nums = jump_cells;",
  bits: "char *jump_nums = (char *)jump_cells;",
  pairs: `jump_int *jump_nums[jump_count], jump_widths[jump_count];
    for (jump_int jump_at = 0; jump_at < jump_count; jump_at++)
      jump_nums[jump_at] = jump_cells + 2 * jump_at, jump_widths[jump_at] = 2;`,
};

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

function callInCpp(
  { owner, isMethod, name }: Entry,
  given: string,
  items: Items,
  opening: string,
): string {
  const call = `${isMethod ? `${SELF}->` : `${owner}::`}${name}(${given})`;
  const solve = `${opening} jump_judge::solve_${items}(jump_cells, jump_count,
    [&](auto &jump_nums) -> decltype(${call}) { return ${call}; }, [&](auto &jump_nums) { ${call}; });`;
  return isMethod ? `auto *${SELF} = new ${owner}(); ${solve} delete ${SELF};` : solve;
}

function callInC({ name, node }: Entry, given: string, items: Items, opening: string): string {
  const call = `${name}(${given})`;
  const answer = node.field("type")?.text === "void" ? call : `JUMP_ANSWER(${call})`;
  return `${opening} ${ARRAYS_IN_C[items]} ${answer};`;
}

/** `opening` runs once the solution's object has been made. */
export function driverOf(
  root: Syntax,
  entry: Entry,
  { arguments: given, items }: Excerpt,
  dialect: Dialect,
  opening = "",
): string {
  const list = given.map((argument) => codeOf(argument, NAMES)).join(", ");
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
JUMP_EXPORT(solve) void jump_solve(jump_int *jump_cells, jump_int jump_count, jump_int jump_first, jump_int jump_second) {
  jump_int jump_params[] = {jump_first, jump_second};
  ${(dialect === "c" ? callInC : callInCpp)(entry, list, items, opening)}
}
`;
}
