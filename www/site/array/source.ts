/** An array, where it came from, and how a link names it. */
import * as wasm from "#generated/glue.js";
import { messageOf } from "../../common/index.js";
import { parseText } from "../../solvers/index.js";
import type { Fields } from "../address.js";
import type { Link } from "../link.js";
import { shelf } from "../work/index.js";

/** Many servers and chat programs cut a longer address short. */
export const LONGEST_LINKED_TEXT = 8000;
const ARRAY_FIELDS = ["nums", "pattern", "n", "seed", "kept"];

export interface Recipe {
  pattern: string;
  n: number;
  seed: number;
}

export interface Source {
  nums: Uint32Array;
  recipe?: Recipe;
  /** The link's fields. `kept` names an array that is too long for one, and is on the shelf. */
  fields: Fields;
  /** What the parser assumed about a link's text. */
  notes?: string[];
  /** Whether an array just put on the shelf will survive a reload. */
  lasts?: Promise<boolean>;
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}

export function generated(recipe: Recipe): Source {
  const { pattern, n, seed } = recipe;
  const seeded = wasm.patterns().some(({ id, seeded }) => id === pattern && seeded);
  const fields = { pattern, n, seed: seeded ? seed : undefined };
  return { nums: wasm.generate(pattern, n, seed), recipe, fields };
}

export function listed(values: ArrayLike<number>): Source {
  const nums = values instanceof Uint32Array ? values : Uint32Array.from(values);
  const text = nums.length <= LONGEST_LINKED_TEXT ? nums.join() : undefined;
  if (text && text.length <= LONGEST_LINKED_TEXT) return { nums, fields: { nums: text } };
  const kept = shelf.newName(nums);
  return { nums, fields: { kept }, lasts: shelf.put(kept, nums) };
}

/** Text that says more than its array, or says it more briefly, stays in the link as it is. */
function fromText(text: string): Source {
  const { nums, notes } = parseText(text);
  const worthKeeping = notes.length > 0 || text.length < nums.length;
  if (worthKeeping && text.length <= LONGEST_LINKED_TEXT)
    return { nums, notes, fields: { nums: text } };
  return { ...listed(nums), notes };
}

export function isLinkable({ fields }: Source): boolean {
  return fields.kept === undefined;
}

/**
 * The link's array, if it has a good one. Bad `nums` throw, for the field to explain.
 * A `kept` array must have been loaded from the shelf.
 */
export function readSource(link: Link): Source | undefined {
  const text = link.text("nums");
  if (text !== undefined) return fromText(text);
  const pattern = link.text("pattern");
  if (pattern !== undefined) {
    try {
      return generated({ pattern, n: link.count("n", 30), seed: link.count("seed", 1) });
    } catch (error) {
      link.complaints.push(`The link's array can't be made. ${messageOf(error)}`);
    }
  }
  const kept = link.text("kept");
  if (kept === undefined) return undefined;
  const nums = shelf.peek(kept);
  if (nums) return { nums, fields: { kept } };
  link.complaints.push("This link's array was too long to fit in it. Paste it, or open its file.");
  return undefined;
}

/** A link's other fields, with this array. A place in another array's run would mean nothing. */
export function withArray(fields: Fields, array: Fields): Fields {
  if (sameArray(fields, array)) return fields;
  const dropped = [...ARRAY_FIELDS, "step", "pan", "work"].map(
    (name) => [name, undefined] as const,
  );
  return { ...fields, ...Object.fromEntries(dropped), ...array };
}

export function sameArray(a: Fields, b: Fields): boolean {
  return ARRAY_FIELDS.every((name) => a[name]?.toString() === b[name]?.toString());
}
