/** `String`, `StringBuilder`, and printing. */
import { type JavaArray, arrayOf, isArray, outOfBounds } from "./arrays.js";
import { Box } from "./boxes.js";
import { type Walkable, itemsOf } from "./iteration.js";
import { JavaObject, fail, present, textOf, unitsOf } from "./objects.js";
import { giveUp, transcript } from "./run.js";

const FIELD = /%([-0]?)(\d*)(?:\.(\d+))?(.?)/gs;
/** Patterns that mean the same to JavaScript, and never match an empty text. */
const PLAIN_PATTERN = /^([\w ,;:#@=/-]|\\[s.|]\+?)+$/;

const partOf = (part: unknown): string =>
  typeof part === "number" ? String.fromCodePoint(part) : textOf(present(part));
const ofChars = (chars: JavaArray | null): string => Array.from(present(chars), partOf).join("");
const miss = (message: string): never => fail("StringIndexOutOfBoundsException", message);

function within(text: string, index: number): number {
  return index >= 0 && index < text.length ? index : miss(outOfBounds(index, text.length));
}

function formatted(
  letter: string,
  precision: string | undefined,
  value: unknown,
): string | undefined {
  const type = value instanceof Box ? value.type : "";
  if (letter === "f" && type === "double" && Number.isFinite((value as Box).value)) {
    const digits = Number(precision ?? 6);
    const options = {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping: false,
    };
    return (value as Box).doubleValue().toLocaleString("en-US", options);
  }
  const types = { s: /^/, d: /^(byte|short|int|long)$/, b: /^boolean$/, c: /^char$/ }[letter];
  return value !== undefined && !precision && types?.test(type) ? textOf(value) : undefined;
}

function format(pattern: string | null, values: JavaArray): string {
  let position = 0;
  const fill = (
    field: string,
    flag: string,
    width: string,
    precision: string | undefined,
    letter: string,
  ): string => {
    if (field === "%n" || field === "%%") return letter === "n" ? "\n" : "%";
    const text = formatted(letter, precision, values[position++]);
    if (text === undefined) return giveUp(`Formatting this value with ${field} can't be run here.`);
    if (flag === "-") return text.padEnd(Number(width));
    const sign = flag && text.startsWith("-") ? "-" : "";
    return sign + text.slice(sign.length).padStart(Number(width) - sign.length, flag || " ");
  };
  return present(pattern).replace(FIELD, fill);
}

function split(text: string, pattern: string): JavaArray {
  if (pattern && !PLAIN_PATTERN.test(pattern)) giveUp("This regular expression can't be run here.");
  const parts = text ? text.split(new RegExp(pattern.replaceAll("\\s", "[ \\t-\\r]"))) : [""];
  while (text && parts.at(-1) === "") parts.pop();
  return arrayOf("String[]", parts);
}

export const JavaString = {
  text: textOf,
  ofChars,
  format,
  split,
  join: (between: unknown, parts: JavaArray | Walkable | null): string =>
    [...(isArray(parts) ? parts : itemsOf(parts))].map(textOf).join(partOf(between)),
  length: (text: string): number => text.length,
  isEmpty: (text: string): boolean => text === "",
  charAt: (text: string, index: number): number => text.charCodeAt(within(text, index)),
  toCharArray: (text: string): JavaArray => arrayOf("char[]", unitsOf(text)),
  substring: (text: string, from: number, to = text.length): string =>
    from >= 0 && from <= to && to <= text.length
      ? text.slice(from, to)
      : miss(`begin ${from}, end ${to}, length ${text.length}`),
  indexOf: (text: string, part: unknown, from = 0): number => text.indexOf(partOf(part), from),
  lastIndexOf: (text: string, part: unknown): number => text.lastIndexOf(partOf(part)),
  contains: (text: string, part: unknown): boolean => text.includes(partOf(part)),
  startsWith: (text: string, part: unknown): boolean => text.startsWith(partOf(part)),
  endsWith: (text: string, part: unknown): boolean => text.endsWith(partOf(part)),
  concat: (text: string, other: unknown): string => text + partOf(other),
  repeat: (text: string, count: number): string =>
    count < 0
      ? fail("IllegalArgumentException", `count is negative: ${count}`)
      : text.repeat(count),
  replace: (text: string, old: unknown, fresh: unknown): string =>
    text.replaceAll(partOf(old), () => partOf(fresh)),
  trim: (text: string): string => text.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, ""),
  toLowerCase: (text: string): string => text.toLowerCase(),
  toUpperCase: (text: string): string => text.toUpperCase(),
};

export class StringBuilder extends JavaObject {
  #text = "";

  static create = (start: number | string | null = ""): StringBuilder => {
    if (typeof start === "number" && start < 0) fail("NegativeArraySizeException", String(start));
    return new StringBuilder("StringBuilder").append(
      typeof start === "number" ? "" : present(start),
    );
  };

  append(value: unknown): this {
    this.#text += textOf(value);
    return this;
  }

  appendChars(chars: JavaArray | null): this {
    return this.append(ofChars(chars));
  }

  deleteCharAt(index: number): this {
    this.#replaceAt(index, "");
    return this;
  }

  setCharAt(index: number, character: number): void {
    this.#replaceAt(index, partOf(character));
  }

  reverse(): this {
    this.#text = [...this.#text].reverse().join("");
    return this;
  }

  length(): number {
    return this.#text.length;
  }

  charAt(index: number): number {
    return JavaString.charAt(this.#text, index);
  }

  setLength(length: number): void {
    if (length < 0) miss(`length ${length}`);
    this.#text = this.#text.slice(0, length).padEnd(length, "\0");
  }

  override toString(): string {
    return this.#text;
  }

  #replaceAt(index: number, part: string): void {
    this.#text =
      this.#text.slice(0, within(this.#text, index)) + part + this.#text.slice(index + 1);
  }
}

export class PrintStream extends JavaObject {
  print(value: unknown): void {
    transcript.print(textOf(value));
  }

  println(value: unknown = ""): void {
    this.print(`${textOf(value)}\n`);
  }

  printChars(chars: JavaArray | null): void {
    this.print(ofChars(chars));
  }

  printlnChars(chars: JavaArray | null): void {
    this.println(ofChars(chars));
  }

  printf(pattern: string | null, values: JavaArray): this {
    this.print(format(pattern, values));
    return this;
  }
}
