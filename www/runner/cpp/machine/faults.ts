/** What Clang's checks, the library and the added checks call. Most end the run, and say why. */
import { type Memory, RUBBISH } from "./memory.js";

export class Crash extends Error {}
/** The code may be right, but can't run here. */
export class Unsupported extends Error {}

/** Where the learner's code has got to. */
export interface Position {
  line?: number;
  /** The index that has just been handed to the library, if one has. */
  index?: number;
}

const crash = (message: string): never => {
  throw new Crash(message);
};
const outOfRange = (what: string, index?: number | bigint): never =>
  crash(`Index out of range${index === undefined ? "" : `: the ${what} has no item ${index}`}.`);
const missingReturn = (): never =>
  crash("Missing return: the function reaches its end without returning a value.");

/** A check's data is a place in the source, of three words, and then pointers to types. */
function sanitizerOf(
  memory: Memory,
  position: Position,
): Record<string, (...operands: number[]) => never> {
  const typeOf = (data: number, which = 0): number => memory.pointer(data + 12 + 4 * which);
  const valueOf = (type: number, handle: number): number | bigint => {
    const details = memory.view.getUint16(type + 2, true);
    if (1 << (details >> 1) > 32) return memory.view.getBigInt64(handle, true);
    return details & 1 ? handle : handle >>> 0;
  };
  const overflow = (
    data: number,
    spell: (...values: string[]) => string,
    ...handles: number[]
  ): never => {
    const type = typeOf(data);
    const values = handles.map((handle) => String(valueOf(type, handle)));
    const bits = 1 << (memory.view.getUint16(type + 2, true) >> 1);
    return crash(
      `Signed overflow: ${spell(...values)} doesn't fit in ${bits === 32 ? "an int" : `${bits} bits`}.`,
    );
  };
  const binary = (operator: string) => (data: number, left: number, right: number) =>
    overflow(data, (a, b) => `${a} ${operator} ${b}`, left, right);
  const handlers = {
    add_overflow: binary("+"),
    sub_overflow: binary("-"),
    mul_overflow: binary("*"),
    negate_overflow: (data: number, value: number) => overflow(data, (a) => `-(${a})`, value),
    divrem_overflow: (data: number, left: number, right: number) =>
      Number(valueOf(typeOf(data), right)) === 0
        ? crash("Division by zero.")
        : binary("/")(data, left, right),
    out_of_bounds: (data: number, index: number) =>
      outOfRange("array", valueOf(typeOf(data, 1), index)),
    vla_bound_not_positive: (data: number, length: number) =>
      crash(`An array can't have a length of ${valueOf(typeOf(data), length)}.`),
    type_mismatch_v1: () => crash("It uses a null pointer."),
    load_invalid_value: () => crash("It reads a bool that was never set to true or false."),
  };
  return {
    __ubsan_handle_missing_return: (data: number) => {
      position.line = memory.pointer(data + 4);
      return missingReturn();
    },
    ...Object.fromEntries(
      Object.entries(handlers).map(([name, handler]) => [`__ubsan_handle_${name}_abort`, handler]),
    ),
  };
}

function allocatorOf(memory: Memory): WebAssembly.ModuleImports {
  const allocate = (size: number, fill?: number): number =>
    memory.allocate(size, fill) || crash(`There is no room for an array of ${size >>> 0} bytes.`);
  const release = (start: number): void => memory.release(start);
  return {
    "jump.malloc": (size: number) => allocate(size),
    "jump.calloc": (count: number, size: number) => allocate(count * size, 0),
    "jump.realloc": (old: number, size: number) => {
      const [start, kept] = [allocate(size), (memory.blockOf(old)?.end ?? old) - old];
      memory.bytes(start).set(memory.bytes(old, Math.min(size, kept)));
      release(old);
      return start;
    },
    "jump.free": release,
    "jump.freeSized": release,
  };
}

/** `catches` says whether the code has a `catch`. */
export function checksOf(
  memory: Memory,
  position: Position,
  catches: boolean,
): WebAssembly.Imports & { judge: object } {
  const env = {
    ...sanitizerOf(memory, position),
    ...allocatorOf(memory),
    "jump.at": (line: number) => {
      position.line = line;
      position.index = undefined;
    },
    "jump.subscript": (index: number) => (position.index = index),
    "jump.touch": (base: number, element: number, index: number) => {
      const block = memory.blockOf(base);
      if (block && (element < block.start || element >= block.end)) outOfRange("array", index);
    },
    "jump.hold": (start: number, end: number) => memory.hold(start, end),
    "jump.drop": (start: number) => memory.drop(start),
    "jump.soil": (start: number, size: number) =>
      void memory.bytes(start, size).fill(RUBBISH.stack),
    "jump.unwind": (top: number) => memory.unwind(top),
    __cxa_allocate_exception: (size: number) => memory.exports.malloc(size),
    __cxa_rethrow: () => crash("It runs a bare throw, with no exception to throw again."),
    __cxa_throw: (_: number, type: number) => {
      if (catches) throw new Unsupported("It throws an exception, and none can be caught here.");
      const name = /\d([a-zA-Z_]\w*?)E?$/.exec(
        memory.text(memory.pointer(type + 4)).replace("__2", ""),
      )?.[1];
      if (name === "out_of_range" && position.index !== undefined)
        outOfRange("container", position.index);
      crash(`It throws ${name ?? "an exception"}, which nothing catches.`);
    },
  };
  const broken = (text: number): never => {
    const rule = memory
      .text(text)
      .replace(/^.* failed: /s, "")
      .trim();
    // A stack or a queue is made of another container, whose name would only confuse.
    if (/called on an empty/.test(rule)) crash("It asks an empty container for an item.");
    const container = /vector|deque|array|string/.exec(rule)?.[0];
    return container && /out.of.bounds/.test(rule)
      ? outOfRange(container, position.index)
      : crash(`${rule}.`);
  };
  return { env, judge: { broken, missingReturn } };
}
