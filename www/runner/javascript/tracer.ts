/** The hooks for JavaScript's containers. Each does what the code meant, and reports it. */
import { Hooks } from "../tracing/hooks.js";
import { isPlainQueue } from "./libraries.js";
import { asKey, isArray } from "./values.js";

type Container = Record<PropertyKey, unknown>;

export class Tracer extends Hooks {
  read(container: Container, key: PropertyKey): unknown {
    this.noteRead(container, asKey(key));
    return container[key];
  }

  *each(site: number, items: Iterable<unknown>): Iterable<unknown> {
    let index = 0;
    for (const item of items) {
      if (isArray(items)) this.noteRead(items, index++);
      yield item;
    }
    this.test(site, false);
  }

  /** For a call of a library that was handed a container. */
  lent<T>(result: T, container: object): T {
    this.events.refresh(container);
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

  #write(container: Container, name: PropertyKey, value: unknown): boolean {
    const [key, { length }] = [asKey(name), container];
    const isStored = Reflect.set(container, name, value);
    const isIndex =
      Number.isInteger(key) && (key as number) >= 0 && (key as number) <= (length as number);
    const isItem = isArray(container)
      ? isIndex && name in container
      : !(container instanceof Map || container instanceof Set);
    if (!isItem) return this.lent(isStored, container);
    // A typed array may have stored another number.
    this.noteWrite(container, key, container[name]);
    return isStored;
  }

  #callMethod(container: Container, name: string, given: unknown[]): unknown {
    const [key, value] = given;
    const result: unknown = Reflect.apply(container[name] as () => unknown, container, given);
    const isList = Array.isArray(container) || isPlainQueue(container);
    if (isList && /^(push|unshift|enqueue)/.test(name) && given.length === 1)
      this.notePush(container, /unshift|Front/.test(name), key);
    else if (isList && /^(pop|shift|dequeue)/.test(name))
      this.notePop(container, name !== (Array.isArray(container) ? "pop" : "popBack"));
    else if (name === "at")
      this.noteRead(container, Number(key) + (Number(key) < 0 ? Number(container.length) : 0));
    else if (!(container instanceof Map || container instanceof Set)) this.lent(result, container);
    else if (name === "get") this.noteRead(container, key);
    else if (name === "add" || name === "set")
      this.noteWrite(container, key, name === "add" || value);
    else if (name !== "delete") this.lent(result, container);
    else if (result) this.noteRemoval(container, key);
    return result;
  }
}
