/** How JavaScript's values are shown in a traced run. */
import type { Look } from "../tracing/events.js";
import { itemsOfQueue } from "./libraries.js";

export const isArray = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** An object's keys are text, even those that were written as numbers. */
export function asKey(key: unknown): unknown {
  return typeof key === "string" && String(Number(key)) === key ? Number(key) : key;
}

function lookOfObject(object: object): ReturnType<Look> {
  const items = isArray(object) ? object : itemsOfQueue(object);
  if (items) return { kind: "list", items };
  if (object instanceof Set)
    return { kind: "set", items: [...object].flatMap((key: unknown) => [key, true]) };
  if (object instanceof Map)
    return { kind: "map", items: [...(object as Map<unknown, unknown>)].flat() };
  // Its own `toString` is the learner's code, which must not run an extra time.
  if (![Object.prototype, null].includes(Object.getPrototypeOf(object) as object))
    return `<${object.constructor?.name}>`;
  const properties = Object.entries(Object.getOwnPropertyDescriptors(object));
  return {
    kind: "map",
    items: properties.flatMap(([key, { value }]): unknown[] => [asKey(key), value]),
  };
}

export const look: Look = (value) => {
  switch (typeof value) {
    case "function":
      return undefined;
    case "string":
      return JSON.stringify(value.slice(0, 200));
    case "object":
      return value ? lookOfObject(value) : "null";
    default:
      return String(value);
  }
};
