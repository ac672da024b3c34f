/** Text that holds several inputs, in order, each with its own parameters. */
import { type Problem, checkInput } from "#generated/glue.js";
import { grouped, messageOf } from "../../common/index.js";
import type { NamedInput, Params } from "../../player/index.js";
import { inOrder, parseAs } from "../../solvers/index.js";
import { LONGEST_FIELD } from "../fields.js";
import { oneCellHint, splitSet } from "./set-parts.js";
import { typedText } from "./typed.js";

/** A set is read at every keystroke. */
export const LONGEST_SET = 50_000;
const MOST_CELLS = 5_000_000;
/** No more than these fit in a link. */
const MOST_ARRAYS = LONGEST_FIELD / "0,0;".length;

export interface SetLimits {
  mostArrays?: number;
  /** Throws to refuse an array. */
  check?: (input: NamedInput) => unknown;
  /** For the inputs that give none of their own. */
  params?: Params;
}

/** The parser counts lines and columns from the start of a part. This counts them in the whole text. */
function placed(message: string, text: string, start: number): string {
  return message.replace(/at line (\d+), column (\d+)/g, (_, line: string, column: string) => {
    const before = text.slice(0, start).split("\n");
    const indent = line === "1" ? [...(before.at(-1) ?? "")].length : 0;
    return `at line ${before.length - 1 + Number(line)}, column ${indent + Number(column)}`;
  });
}

function refuseOver(limit: number, count: number, unit: string): void {
  if (count > limit)
    throw new Error(`The set has more than the limit of ${grouped(limit)} ${unit}.`);
}

/** With every parameter, in the format's order. */
function completed({ format, reference }: Problem, read: NamedInput, shared: Params): NamedInput {
  const entries = format.params.map(({ name }) => {
    const value = read.params[name] ?? shared[name];
    if (value !== undefined) return [name, value] as const;
    throw new Error(`It needs ${name}. Put that after the array, as in “, ${name} = 2”.`);
  });
  const input = { ...read, params: Object.fromEntries(entries) };
  if (entries.length > 0) checkInput(reference, inOrder(input));
  return input;
}

/** Throws an error that names the array, and the cause. */
export function readSet(
  given: string,
  problem: Problem,
  { mostArrays = MOST_ARRAYS, check, params = {} }: SetLimits = {},
): { inputs: NamedInput[]; notes: string[] } {
  refuseOver(LONGEST_SET, given.length, "characters");
  const { text, parts, isWrapped } = splitSet(given, problem.format);
  const [inputs, notes]: [NamedInput[], string[]] = [[], []];
  const skipped: string[] = [];
  let cells = 0;
  if (isWrapped) notes.push("Read as one array, because each line but the last ends in a comma.");

  for (const { start, text: whole, isArray } of parts) {
    const part = whole.trim();
    const name = parts.length > 1 ? `Array ${inputs.length + 1}: ` : "";
    if (name && !isArray && /\p{L}{3}|^#|^\/\//u.test(part)) {
      skipped.push(part);
      continue;
    }
    if (name && !isArray && /^\d+$/.test(part)) {
      throw new Error(
        `${name}“${part}” could be a count, or an array of one cell. Remove it, or write [${part}].`,
      );
    }
    try {
      const { notes: assumed, ...read } = parseAs(problem.format, whole);
      const input = completed(problem, read, params);
      cells += input.nums.length;
      check?.(input);
      inputs.push(input);
      notes.push(...assumed.map((note) => name + placed(note, text, start)));
    } catch (error) {
      throw new Error(name + placed(messageOf(error), text, start) + oneCellHint(part), {
        cause: error,
      });
    }
    refuseOver(mostArrays, inputs.length, "arrays");
    refuseOver(MOST_CELLS, cells, "cells in all");
  }
  if (skipped[0])
    notes.push(`Skipped text between the arrays, such as “${skipped[0].slice(0, 32)}”.`);
  return { inputs, notes };
}

export function writeSet(inputs: NamedInput[], { format }: Problem, separator: ";" | "\n"): string {
  const space = separator === ";" ? "" : " ";
  return inputs.map((input) => typedText(format, input, space)).join(separator);
}
