/** Writes the events that `src/observed/log/events.rs` reads, and sends them in batches. */
import type { Batch, Limits } from "../sandbox/protocol.js";

export const [STEP, SET, DECLARE, CALL, RETURN, RESUME] = [0, 1, 2, 3, 4, 5];
export const [MAKE, READ, PUT, PUSH, POP, CONTENTS, PRINT, REMARK] = [6, 7, 8, 9, 10, 11, 12, 13];
export const [UNSET, FALSE, TRUE] = [3, 7, 11];
export const COERCED = 2;
const KINDS = ["list", "set", "map"] as const;
const LARGEST_WHOLE = 2 ** 29 - 1;
const LONGEST_TEXT = 200;
const STEPS_IN_A_BATCH = 8192;
const NUMBERS_IN_A_BATCH = 262_144;

const now = performance.now.bind(performance);

/** A list's items, or else keys and values in turn. */
export interface Contents {
  kind: (typeof KINDS)[number];
  items: ArrayLike<unknown>;
}

/** How a language shows a value: as a number, a boolean, a text, a container, or not at all. */
export type Look = (value: unknown) => number | boolean | string | Contents | undefined;

/** Ends a run that has reached a limit. If the code catches it, its next step throws it again. */
export class Cut extends Error {}

export class Events {
  readonly numbers: number[] = [];
  /** The array is object 0. */
  readonly objects = new WeakMap<object, number>();
  isCut = false;

  #objectCount = 1;
  readonly #texts = new Map<string, number>();
  #newTexts: string[] = [];
  #steps = 0;
  #numbersSent = 0;
  readonly #look: Look;
  readonly #limits: Limits;
  readonly #deadline: number;
  readonly #send: (batch: Batch) => void;

  constructor(look: Look, limits: Limits, send: (batch: Batch) => void) {
    [this.#limits, this.#deadline] = [limits, now() + limits.milliseconds];
    [this.#look, this.#send] = [look, send];
  }

  /** The first step is sent at once, in case the code then hangs. */
  countStep(): void {
    const steps = ++this.#steps;
    if (steps % STEPS_IN_A_BATCH === 1 || steps > this.#limits.steps || this.isCut)
      this.sendBatch();
  }

  flush(): void {
    const batch = { events: Int32Array.from(this.numbers.splice(0)), texts: this.#newTexts };
    this.#numbersSent += batch.texts.reduce((sum, text) => sum + text.length, batch.events.length);
    this.#newTexts = [];
    if (!this.isCut) this.#send(batch);
  }

  sendBatch(): void {
    this.flush();
    const { steps, numbers } = this.#limits;
    this.isCut ||= this.#steps > steps || this.#numbersSent > numbers || now() > this.#deadline;
    if (this.isCut) throw new Cut();
  }

  text(text: string): number {
    let value = this.#texts.get(text);
    if (value === undefined) {
      this.#texts.set(text, (value = (this.#texts.size << 2) | 1));
      this.#newTexts.push(text);
    }
    return value;
  }

  value(value: unknown): number {
    const id = this.objects.get(value as object);
    if (id !== undefined) return (id << 2) | 2;
    const seen =
      typeof value === "number" || typeof value === "boolean" ? value : this.#look(value);
    switch (typeof seen) {
      case "number":
        return Number.isInteger(seen) && Math.abs(seen) <= LARGEST_WHOLE
          ? seen << 2
          : this.text(String(seen));
      case "boolean":
        return seen ? TRUE : FALSE;
      case "string":
        return this.text(seen.slice(0, LONGEST_TEXT));
      case "object":
        return (this.#introduce(value as object, seen) << 2) | 2;
      default:
        return UNSET;
    }
  }

  /** An event of a container, unless that has never been seen. */
  of(container: object, event: number, ...operands: number[]): void {
    const id = this.objects.get(container);
    if (id !== undefined) this.numbers.push(event, id, ...operands);
  }

  /** Sends all that a container now holds. */
  refresh(container: object): void {
    const id = this.objects.get(container);
    if (id !== undefined) this.#sendItems(id, this.#look(container) as Contents);
  }

  #sendItems(id: number, { items }: Contents): void {
    const values = Array.from(items, (item, index) => (index in items ? this.value(item) : UNSET));
    this.numbers.push(CONTENTS, id, values.length);
    for (const value of values) this.numbers.push(value);
    if (this.numbers.length > NUMBERS_IN_A_BATCH) this.sendBatch();
  }

  #introduce(container: object, contents: Contents): number {
    const { kind, items } = contents;
    const first = items[0];
    const isFilled =
      kind === "list" &&
      (typeof first !== "object" || first === null) &&
      Array.prototype.findIndex.call(items, (item) => item !== first) < 0;
    const fill = isFilled ? [items.length, 0 in items ? this.value(first) : UNSET] : [0, UNSET];
    const id = this.#objectCount++;
    this.objects.set(container, id);
    this.numbers.push(MAKE, KINDS.indexOf(kind), ...fill);
    if (!isFilled) this.#sendItems(id, contents);
    return id;
  }
}
