/** Writes the events that `src/observed/log/events.rs` reads, and sends them in batches. */
import type { Batch, Limits } from "../sandbox/protocol.js";
import { itemsOfQueue } from "./libraries.js";

export const [STEP, SET, DECLARE, CALL, RETURN, RESUME] = [0, 1, 2, 3, 4, 5];
export const [MAKE, READ, PUT, PUSH, POP, CONTENTS, PRINT] = [6, 7, 8, 9, 10, 11, 12];
const [LIST_KIND, SET_KIND, MAP_KIND] = [0, 1, 2];
export const [UNSET, FALSE, TRUE] = [3, 7, 11];
export const COERCED = 2;
const LARGEST_WHOLE = 2 ** 29 - 1;
const STEPS_IN_A_BATCH = 8192;
const NUMBERS_IN_A_BATCH = 262_144;

const now = performance.now.bind(performance);

/** Ends a run that has reached a limit. If the code catches it, its next step throws it again. */
export class Cut extends Error {}

export const isArray = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** An object's keys are text, even those that were written as numbers. */
export function asKey(key: unknown): unknown {
  return typeof key === "string" && String(Number(key)) === key ? Number(key) : key;
}

export class Events {
  readonly numbers: number[] = [];
  readonly objects: WeakMap<object, number>;
  isCut = false;

  #objectCount = 1;
  readonly #texts = new Map<string, number>();
  #newTexts: string[] = [];
  #steps = 0;
  #numbersSent = 0;
  readonly #limits: Limits;
  readonly #deadline: number;
  readonly #send: (batch: Batch) => void;

  constructor(nums: number[], limits: Limits, send: (batch: Batch) => void) {
    this.objects = new WeakMap([[nums, 0]]);
    [this.#limits, this.#deadline] = [limits, now() + limits.milliseconds];
    this.#send = send;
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
    if (Number.isInteger(value) && Math.abs(value as number) <= LARGEST_WHOLE)
      return (value as number) << 2;
    switch (typeof value) {
      case "boolean":
        return value ? TRUE : FALSE;
      case "function":
        return UNSET;
      case "string":
        return this.text(JSON.stringify(value.slice(0, 200)));
      case "object": {
        const id = value ? (this.objects.get(value) ?? this.#introduce(value)) : undefined;
        // Its own `toString` is the learner's code, which must not run an extra time.
        if (id === undefined) return this.text(value ? `<${value.constructor?.name}>` : "null");
        return (id << 2) | 2;
      }
      default:
        return this.text(String(value).slice(0, 200));
    }
  }

  contents(id: number, container: object): void {
    const items = isArray(container) ? container : itemsOfQueue(container);
    const values = items
      ? Array.from(items, (item, index) => (index in items ? this.value(item) : UNSET))
      : entriesOf(container)
          .flat()
          .map((part) => this.value(part));
    this.numbers.push(CONTENTS, id, values.length);
    for (const value of values) this.numbers.push(value);
    if (this.numbers.length > NUMBERS_IN_A_BATCH) this.sendBatch();
  }

  #introduce(container: object): number | undefined {
    const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(container) as object);
    const isList = isArray(container) || !!itemsOfQueue(container);
    if (!(isList || isPlain || container instanceof Map || container instanceof Set))
      return undefined;
    const first: unknown = isArray(container) ? container[0] : undefined;
    const isFilled =
      isArray(container) &&
      typeof first !== "object" &&
      container.findIndex((item) => item !== first) < 0;
    const fill = isFilled
      ? [container.length, 0 in container ? this.value(first) : UNSET]
      : [0, UNSET];
    const id = this.#objectCount++;
    this.objects.set(container, id);
    this.numbers.push(
      MAKE,
      isList ? LIST_KIND : container instanceof Set ? SET_KIND : MAP_KIND,
      ...fill,
    );
    if (!isFilled) this.contents(id, container);
    return id;
  }
}

function entriesOf(container: object): unknown[][] {
  if (container instanceof Set) return Array.from(container, (key: unknown) => [key, true]);
  if (container instanceof Map) return [...(container as Map<unknown, unknown>)];
  const properties = Object.entries(Object.getOwnPropertyDescriptors(container));
  return properties.map(([key, { value }]): unknown[] => [asKey(key), value]);
}
