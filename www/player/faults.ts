import { grouped, messageOf } from "../common/index.js";

const LONGEST_ATTRIBUTE = 1000;

/** `nums` has the parser's limit. */
export function refuseLong(name: string, value: unknown): void {
  if (name !== "nums" && typeof value === "string" && value.length > LONGEST_ATTRIBUTE)
    throw new Error(
      `${name} is longer than the limit of ${grouped(LONGEST_ATTRIBUTE)} characters.`,
    );
}

/** What is wrong, by the name of the attribute, or "input" for the array and algorithm. */
export class Faults extends Map<string, string> {
  readonly #ready: () => Promise<void>;
  readonly #announce: (message: string) => void;

  constructor(ready: () => Promise<void>, announce: (message: string) => void) {
    super();
    [this.#ready, this.#announce] = [ready, announce];
  }

  /** Does something with a value from the host. A bad one is noted and announced, and never thrown. */
  attempt(name: string, action: () => void): void {
    this.delete(name);
    try {
      action();
    } catch (error) {
      const message = messageOf(error);
      this.set(name, message);
      // Attributes arrive before the element is in the page, and before anyone could listen.
      void this.#ready().then(() => this.#announce(message));
    }
  }
}
