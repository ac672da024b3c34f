/** The static methods, constructors and default methods that `../library/` declares, by class. */
import { Arrays, arraycopy } from "./array-tools.js";
import { type JavaArray, arrayOf } from "./arrays.js";
import { CONTAINERS } from "./containers.js";
import { JavaIterable, JavaIterator } from "./iteration.js";
import { FrozenList, List } from "./lists.js";
import { BOXES, JavaMath } from "./math.js";
import {
  type Applicable,
  JavaObject,
  areEqual,
  classOf,
  hashOf,
  instanceOf,
  present,
  textOf,
} from "./objects.js";
import { Comparator, compare } from "./order.js";
import { JavaSet } from "./sets.js";
import { Stream } from "./stream.js";
import { HashTable } from "./tables.js";
import { JavaString, PrintStream, StringBuilder } from "./text.js";

const classes = new Map<string, JavaObject>();
const output = new PrintStream("PrintStream");

function getClass(value: unknown): JavaObject | undefined {
  const name = classOf(value);
  if (!classes.has(name)) classes.set(name, new JavaObject("Class"));
  return classes.get(name);
}

function* counting(from: number, to: number): Iterable<number> {
  for (let number = from; number < to; number++) yield number;
}

const range = (from: number, to: number): Stream => new Stream(counting(from, to), "IntStream");
const collector = (apply: (items: unknown[]) => unknown): Applicable =>
  instanceOf("Collector", { apply });

function setOf(items: unknown[]): JavaSet {
  const set = new JavaSet("HashSet", new HashTable());
  items.forEach(set.add);
  return set;
}

export const library = {
  ...BOXES,
  ...CONTAINERS,
  ...{ Arrays, Comparator, StringBuilder },
  ...{ Math: JavaMath, String: JavaString, Iterable: JavaIterable, Iterator: JavaIterator },
  Object: {
    equals: (value: unknown, other: unknown) =>
      value instanceof JavaObject ? value.equals(other) : value === other,
    hashCode: hashOf,
    toString: textOf,
    getClass,
  },
  Objects: {
    equals: areEqual,
    hash: Arrays.hashCode,
    hashCode: hashOf,
    isNull: (value: unknown) => value === null,
    nonNull: (value: unknown) => value !== null,
    requireNonNull: (value: unknown) => present(value),
  },
  Comparable: { compareTo: (value: unknown, other: unknown) => compare(value, other) },
  System: { out: output, err: output, arraycopy, gc: () => undefined },
  Stream: {
    of: (items: JavaArray | null) => Arrays.stream(items),
    toList: (stream: Stream) => stream.collect(collector((items) => new FrozenList(items))),
  },
  IntStream: {
    range,
    rangeClosed: (from: number, last: number) => range(from, last + 1),
    of: (items: JavaArray | null) => Arrays.stream(items),
  },
  Collectors: {
    toList: () => collector((items) => new List("ArrayList", items)),
    toSet: () => collector(setOf),
    joining: (between: unknown) =>
      collector((items) => JavaString.join(between, arrayOf("String[]", items))),
  },
};
