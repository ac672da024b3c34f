/**
 * Adds to Clang's intermediate code what its sanitizers lack: the learner's line, when a fault is
 * found inside the library, and the bounds of memory that is reached through a pointer. Here, and
 * not in the source, macros have been expanded and every subscript has one form.
 */
import { RUBBISH, rubbishOf } from "../machine/memory.js";
import { SOURCE } from "./commands.js";

/** What the added code calls. `machine/` supplies them. */
const HOOKS = {
  at: "void (i32)",
  subscript: "void (i32)",
  touch: "void (ptr, ptr, i32)",
  hold: "void (ptr, ptr)",
  drop: "void (ptr)",
  unwind: "void (ptr)",
  soil: "void (ptr, i32)",
  malloc: "ptr (i32)",
  calloc: "ptr (i32, i32)",
  realloc: "ptr (ptr, i32)",
  free: "void (ptr)",
  freeSized: "void (ptr, i32)",
};

/** `_Znam` is `new[]`, and the others are `delete[]`. */
const ALLOCATORS: Record<string, keyof typeof HOOKS> = {
  ...{ malloc: "malloc", calloc: "calloc", realloc: "realloc", free: "free" },
  ...{ _Znam: "malloc", _ZdaPv: "free", _ZdaPvm: "freeSized" },
};

const NAME = String.raw`%[\w.$]+`;
const ELEMENT = new RegExp(
  String.raw`^  (%(?:arrayidx|add\.ptr)\d*) = getelementptr .*, ptr (${NAME}), i32 (-?[\w.%]+), !dbg`,
);
const ARRAY = new RegExp(String.raw`^  (${NAME}) = alloca (\[.*\]|.*, i32 [\w.%]+), align`);
const LIBRARY_SUBSCRIPT = /call .*@_Z\w*(?:ix|2at)B\w*Em\(.*, i32 noundef (-?[\w.%]+)\)/;

/** The line of each place, and the functions that are the learner's. */
function readDebugInfo(code: string): { lines: Map<string, string>; own: Set<string> } {
  const pairs = (pattern: RegExp): [string, string][] =>
    Array.from(code.matchAll(pattern), ([, id = "", value = ""]) => [id, value]);
  const files = new Map(pairs(/^(!\d+) = !DIFile\(filename: "([^"]*)"/gm));
  const functions = pairs(/^(!\d+) = distinct !DISubprogram\(.*? file: (!\d+)/gm);
  return {
    lines: new Map(pairs(/^(!\d+) = (?:distinct )?!DILocation\(line: ([1-9]\d*)/gm)),
    own: new Set(functions.filter(([, file]) => files.get(file) === SOURCE).map(([id]) => id)),
  };
}

/** `&a[n]` is allowed, so an element is checked only if something is done with it. */
function isDereferenced(element: string, body: string): boolean {
  const name = element.replace(".", "\\.");
  const uses = String.raw`(?:load|store|getelementptr) .*, ptr|dereferenceable\(\d+\)`;
  return new RegExp(String.raw`(?:${uses}) ${name}[,)]`).test(body);
}

/** On this target Clang fills what was never set with -1, which a memo would take for its own mark. */
function withRubbish(instruction: string): string {
  if (!instruction.includes("!annotation")) return instruction;
  const [, start, size] =
    /@llvm\.mem.*?\(ptr [^%]*(%[\w.$]+), .*, i32 (\d+), i1/.exec(instruction) ?? [];
  if (start) return `  call void @jump.soil(ptr ${start}, i32 ${size})`;
  return instruction.replace(
    /store i(\d+) -1,/,
    (_, bits: string) => `store i${bits} ${rubbishOf(RUBBISH.stack, Number(bits) / 8)},`,
  );
}

function checked(body: string, lines: Map<string, string>): string {
  const arrays: string[] = [];
  const hook = (call: string): string => `  call void @jump.${call}`;
  const withChecks = (instruction: string): string[] => {
    const line = lines.get(/!dbg (!\d+)/.exec(instruction)?.[1] ?? "");
    const at = line ? [hook(`at(i32 ${line})`)] : [];

    const [, element, base, index] = ELEMENT.exec(instruction) ?? [];
    if (element && isDereferenced(element, body))
      return [instruction, ...at, hook(`touch(ptr ${base}, ptr ${element}, i32 ${index})`)];

    const [, array, size = ""] = ARRAY.exec(instruction) ?? [];
    if (array) {
      const [type, count = "1"] = size.split(", i32 ");
      if (count === "1") arrays.push(array);
      const end = `  ${array}.jump = getelementptr ${type}, ptr ${array}, i32 ${count}`;
      return [instruction, end, hook(`hold(ptr ${array}, ptr ${array}.jump)`)];
    }
    if (instruction.startsWith("  ret "))
      return [...arrays.map((name) => hook(`drop(ptr ${name})`)), instruction];
    const [, restored] = /@llvm\.stackrestore\.p0\((.*?)\)/.exec(instruction) ?? [];
    if (restored) return [hook(`unwind(${restored})`), instruction];

    const [, key] = LIBRARY_SUBSCRIPT.exec(instruction) ?? [];
    if (key) return [...at, hook(`subscript(i32 ${key})`), instruction];
    // WebKit can end a worker only while it is in JavaScript, so loops look in there too.
    const isWatched = /^ {2}(%\S+ = )?call (?!.*@llvm\.)|^ {2}br label /.test(instruction);
    return isWatched ? [...at, instruction] : [instruction];
  };
  return body.split("\n").map(withRubbish).flatMap(withChecks).join("\n");
}

/** Also gives the names that the linker is to leave for the sandbox. */
export function addChecks(code: string): { code: string; imports: string[] } {
  const { lines, own } = readDebugInfo(code);
  const declarations = Object.entries(HOOKS).map(
    ([name, type]) => `declare ${type.replace(" ", ` @jump.${name}`)}`,
  );
  const watched = code
    .replace(/^define .* !dbg (!\d+) \{\n[^]*?^\}/gm, (body, id: string) =>
      own.has(id) ? checked(body, lines) : body,
    )
    .replace(/( call [^@\n]*@)(\w+)\(/g, (call, head: string, name: string) =>
      Object.hasOwn(ALLOCATORS, name) ? `${head}jump.${ALLOCATORS[name]}(` : call,
    );
  const handlers = code.match(/__ubsan_handle_\w+|__cxa_(throw|rethrow|allocate_exception)/g) ?? [];
  return {
    code: [watched, ...declarations].join("\n"),
    imports: [...Object.keys(HOOKS).map((name) => `jump.${name}`), ...new Set(handlers)],
  };
}
