/** What a learner's enums and records extend. */
import { unnumbered } from "../script.js";
import { JavaObject, areEqual, combinedHash, fail, hashOf, present, textOf } from "./objects.js";

export class JavaEnum extends JavaObject {
  readonly #name: string;
  readonly #ordinal: number;

  constructor(javaName: string, name: string, ordinal: number) {
    super(javaName);
    [this.#name, this.#ordinal] = [name, ordinal];
  }

  static named(this: void, constants: JavaEnum[], name: string | null): JavaEnum {
    const found = constants.find((constant) => constant.#name === present(name));
    return found ?? fail("IllegalArgumentException", `No enum constant ${name}`);
  }

  name(): string {
    return this.#name;
  }

  ordinal(): number {
    return this.#ordinal;
  }

  compareTo(other: JavaEnum | null): number {
    return this.#ordinal - present(other).#ordinal;
  }

  override toString(): string {
    return this.#name;
  }
}

export abstract class JavaRecord extends JavaObject {
  /** With its primitives boxed. */
  abstract components(): [name: string, value: unknown][];

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaRecord) || other.javaName !== this.javaName) return false;
    const others = other.components();
    return this.components().every(([, value], index) => areEqual(value, others[index]?.[1]));
  }

  override hashCode(): number {
    return combinedHash(
      this.components().map(([, value]) => hashOf(value)),
      0,
    );
  }

  override toString(): string {
    const parts = this.components().map(([name, value]) => `${name}=${textOf(value)}`);
    return `${unnumbered(this.javaName)}[${parts.join(", ")}]`;
  }
}
