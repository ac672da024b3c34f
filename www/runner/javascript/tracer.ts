/** The hooks that instrumented code calls. Each does what the code meant, and reports it. */
import * as E from "./events.js";
import { isPlainQueue } from "./libraries.js";

type Container = Record<PropertyKey, unknown>;

const NO_LIMITS = { steps: Infinity, numbers: Infinity, milliseconds: Infinity };

export class Tracer {
  /** Until a run begins, events go to a stand-in that drops them. */
  events = new E.Events([], NO_LIMITS, () => {});
  #calls = 0;

  begin(events: E.Events): void {
    [this.events, this.#calls] = [events, 0];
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

  read(container: Container, key: PropertyKey): unknown {
    this.#report(E.READ, container, E.asKey(key));
    return container[key];
  }

  *each(site: number, items: Iterable<unknown>): Iterable<unknown> {
    let index = 0;
    for (const item of items) {
      if (E.isArray(items)) this.#report(E.READ, items, index++);
      yield item;
    }
    this.test(site, false);
  }

  /** For a call of a library that was handed a container. */
  lent<T>(result: T, container: object): T {
    const id = this.events.objects.get(container);
    if (id !== undefined) this.events.contents(id, container);
    return result;
  }

  /** Stands in for a container that is assigned to, or whose method is called. */
  via(container: Container): unknown {
    if (!this.events.objects.has(container)) return container;
    return new Proxy(
      {},
      {
        get: (_, key) => {
          const value = container[key];
          if (typeof value !== "function") return this.read(container, key);
          return (...given: unknown[]) => this.#callMethod(container, String(key), given);
        },
        set: (_, key, value) => this.#write(container, key, value),
        deleteProperty: (_, key) => this.lent(Reflect.deleteProperty(container, key), container),
      },
    );
  }

  #report(event: number, container: object, key: unknown, ...rest: number[]): void {
    const id = this.events.objects.get(container);
    if (id !== undefined) this.events.numbers.push(event, id, this.events.value(key), ...rest);
  }

  #write(container: Container, name: PropertyKey, value: unknown): boolean {
    const [key, { length }] = [E.asKey(name), container];
    const isStored = Reflect.set(container, name, value);
    const isIndex =
      Number.isInteger(key) && (key as number) >= 0 && (key as number) <= (length as number);
    const isItem = E.isArray(container)
      ? isIndex && name in container
      : !(container instanceof Map || container instanceof Set);
    if (!isItem) return this.lent(isStored, container);
    // A typed array may have stored another number.
    this.#report(E.PUT, container, key, this.events.value(container[name]));
    return isStored;
  }

  #callMethod(container: Container, name: string, given: unknown[]): unknown {
    const { events } = this;
    const [id = 0, [key, value]] = [events.objects.get(container), given];
    const result: unknown = Reflect.apply(container[name] as () => unknown, container, given);
    const isList = Array.isArray(container) || isPlainQueue(container);
    if (isList && /^(push|unshift|enqueue)/.test(name) && given.length === 1)
      events.numbers.push(E.PUSH, id, Number(/unshift|Front/.test(name)), events.value(key));
    else if (isList && /^(pop|shift|dequeue)/.test(name))
      events.numbers.push(
        E.POP,
        id,
        Number(!(Array.isArray(container) ? name === "pop" : name === "popBack")),
      );
    else if (name === "at")
      this.#report(
        E.READ,
        container,
        Number(key) + (Number(key) < 0 ? Number(container.length) : 0),
      );
    else if (!(container instanceof Map || container instanceof Set)) this.lent(result, container);
    else if (name === "get") this.#report(E.READ, container, key);
    else if (name === "add" || name === "set")
      this.#report(E.PUT, container, key, name === "add" ? E.TRUE : events.value(value));
    else if (name !== "delete") this.lent(result, container);
    else if (result) this.#report(E.PUT, container, key, E.UNSET);
    return result;
  }
}
