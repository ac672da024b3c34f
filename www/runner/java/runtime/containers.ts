/** The constructors and static methods of the collections. */
import type { JavaArray } from "./arrays.js";
import type { Collection } from "./collection.js";
import { PriorityQueue } from "./heap.js";
import { noSuchElement } from "./iteration.js";
import { ArrayDeque, Deque, FrozenList, List, Stack } from "./lists.js";
import { FrozenEntry, JavaMap, TreeMap } from "./maps.js";
import { areEqual, fail, present } from "./objects.js";
import { Comparator, type Order, extreme } from "./order.js";
import { giveUp } from "./run.js";
import { JavaSet, TreeSet } from "./sets.js";
import { SortedTable } from "./sorted-table.js";
import { Entry, HashTable, LinkedTable } from "./tables.js";

/** What a constructor is given: a capacity, another collection, or nothing. */
type Start<T = Collection> = number | T | null | undefined;

function capacity(count: number, least = 0): number {
  return count < least ? fail("IllegalArgumentException", `Illegal capacity: ${count}`) : count;
}

function filled<T extends Collection>(collection: T, start: Start): T {
  if (typeof start === "object") collection.addAll(start);
  return collection;
}

const orderOf = (source: Collection | null): Order =>
  source instanceof PriorityQueue
    ? source.order
    : source instanceof TreeSet
      ? source.store.table.order
      : null;

function hashSet(javaName: string, Table: typeof HashTable, start: Start): JavaSet {
  const room =
    typeof start === "object" ? Math.max(16, Math.floor(present(start).size() / 0.75) + 1) : start;
  return filled(new JavaSet(javaName, new Table(room && capacity(room))), start);
}

function hashMap(javaName: string, Table: typeof HashTable, start: Start<JavaMap>): JavaMap {
  const map = new JavaMap(
    javaName,
    new Table(typeof start === "number" ? capacity(start) : undefined),
  );
  if (typeof start === "object") map.putAll(start);
  return map;
}

function frozen<T extends JavaSet | JavaMap>(container: T, count: number): T {
  if (container.size() < count) fail("IllegalArgumentException", "duplicate element");
  container.store.isFrozen = true;
  return container;
}

const withoutNulls = (items: unknown[] | null): unknown[] =>
  present(items).map((item) => present(item));

function mapOf(...given: unknown[]): JavaMap {
  const [map, parts] = [
    hashMap("Map", HashTable, undefined),
    withoutNulls(given.filter((part) => part !== undefined)),
  ];
  for (let index = 0; index < parts.length; index += 2) map.put(parts[index], parts[index + 1]);
  return frozen(map, parts.length / 2);
}

function best(sign: 1 | -1, items: Collection | null, order: Order): unknown {
  return present(items).isEmpty()
    ? noSuchElement()
    : extreme(present(items).snapshot(), sign, order);
}

const Collections = {
  sort: (list: List | null, order: Order) => present(list).sort(order),
  max: (items: Collection | null, order: Order) => best(1, items, order),
  min: (items: Collection | null, order: Order) => best(-1, items, order),
  reverseOrder: Comparator.reverseOrder,
  reverse: (list: List | null) =>
    present(list)
      .snapshot()
      .reverse()
      .forEach((item, index) => list?.set(index, item)),
  swap: (list: List | null, first: number, second: number) =>
    present(list).set(first, list?.set(second, list.get(first))),
  fill: (list: List | null, item: unknown) =>
    present(list)
      .snapshot()
      .forEach((_, index) => list?.set(index, item)),
  frequency: (items: Collection | null, item: unknown) =>
    present(items)
      .snapshot()
      .filter((own) => areEqual(item, own)).length,
  addAll: (target: Collection | null, items: JavaArray) =>
    present(target).addAll(new FrozenList(items)),
  nCopies: (count: number, item: unknown) => new FrozenList(new Array(capacity(count)).fill(item)),
  emptyList: () => new FrozenList([]),
  singletonList: (item: unknown) => new FrozenList([item]),
};

export const CONTAINERS = {
  Collections,
  List: { of: (items: JavaArray | null) => new FrozenList(withoutNulls(items)) },
  ArrayList: {
    create: (start: Start) =>
      filled(new List("ArrayList"), typeof start === "number" ? capacity(start) : start),
  },
  LinkedList: { create: (start: Start) => filled(new Deque("LinkedList"), start) },
  ArrayDeque: { create: (start: Start) => filled(new ArrayDeque("ArrayDeque"), start) },
  Stack: { create: () => new Stack("Stack") },
  PriorityQueue: {
    create(room = 1, order?: Order): PriorityQueue {
      capacity(room, 1);
      return new PriorityQueue(order);
    },
    ordered: (order: Order) => new PriorityQueue(order),
    copy: (source: Collection | null) =>
      new PriorityQueue(orderOf(source), present(source).snapshot()),
  },
  Set: {
    of: (items: JavaArray) =>
      frozen(hashSet("Set", HashTable, new FrozenList(withoutNulls(items))), items.length),
  },
  HashSet: { create: (start: Start) => hashSet("HashSet", HashTable, start) },
  LinkedHashSet: { create: (start: Start) => hashSet("LinkedHashSet", LinkedTable, start) },
  TreeSet: {
    create: (order: Order) => new TreeSet("TreeSet", new SortedTable(order)),
    copy(source: Collection | null): TreeSet {
      // Whether the copy has the same order depends on the declared type of what is copied.
      if (source instanceof TreeSet && orderOf(source))
        giveUp("Copying a TreeSet that has a comparator can't be run here.");
      return filled(new TreeSet("TreeSet", new SortedTable(null)), source);
    },
  },
  Map: {
    of: mapOf,
    entry: (key: unknown, value: unknown) => new FrozenEntry(present(key), present(value)),
  },
  HashMap: { create: (start: Start<JavaMap>) => hashMap("HashMap", HashTable, start) },
  LinkedHashMap: {
    create: (start: Start<JavaMap>) => hashMap("LinkedHashMap", LinkedTable, start),
  },
  TreeMap: { create: (order: Order) => new TreeMap("TreeMap", new SortedTable(order)) },
  Pair: { create: (key: unknown, value: unknown) => new Entry(key, value, "Pair") },
};
