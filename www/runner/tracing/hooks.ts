/** The hooks that instrumented code of any language calls. Each reports what the code did. */
import * as E from "./events.js";

const NO_LIMITS = { steps: Infinity, numbers: Infinity, milliseconds: Infinity };

/** The name under which a script finds its hooks. */
export const HOOKS = "$jump$";

export class Hooks {
  /** Until a run begins, events go to a stand-in that drops them. */
  events = new E.Events(
    () => undefined,
    NO_LIMITS,
    () => {},
  );
  #calls = 0;

  begin(events: E.Events, input: object): void {
    [this.events, this.#calls] = [events, 0];
    events.objects.set(input, 0);
  }

  step(site: number): void {
    this.test(site, true);
  }

  test(site: number, value: unknown): boolean {
    this.events.numbers.push(
      E.STEP,
      site,
      (value ? 1 : 0) + (typeof value === "boolean" ? 0 : E.COERCED),
    );
    this.events.countStep();
    return !!value;
  }

  set(variable: number, value: unknown): void {
    this.events.numbers.push(E.SET, variable, this.events.value(value));
  }

  declare(variable: number, value: unknown): void {
    this.events.numbers.push(E.DECLARE, variable, this.events.value(value));
  }

  /** Its other arguments are there to be evaluated after the first. */
  first<T>(value: T): T {
    return value;
  }

  enter(routine: number): number {
    this.events.numbers.push(E.CALL, routine);
    return ++this.#calls;
  }

  leave<T>(site: number, value: T): T {
    this.events.numbers.push(E.RETURN, site, this.events.value(value));
    this.events.countStep();
    return value;
  }

  resume(call: number): void {
    if (this.events.isCut) this.events.sendBatch();
    this.events.numbers.push(E.RESUME, call);
  }

  noteRead(container: object, key: unknown): void {
    this.events.of(container, E.READ, this.events.value(key));
  }

  noteWrite(container: object, key: unknown, value: unknown): void {
    this.events.of(container, E.PUT, this.events.value(key), this.events.value(value));
  }

  noteRemoval(container: object, key: unknown): void {
    this.events.of(container, E.PUT, this.events.value(key), E.UNSET);
  }

  notePush(list: object, isInFront: boolean, value: unknown): void {
    this.events.of(list, E.PUSH, Number(isInFront), this.events.value(value));
  }

  notePop(list: object, isFromFront: boolean): void {
    this.events.of(list, E.POP, Number(isFromFront));
  }
}
