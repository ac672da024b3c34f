/** Tells a name that Java doesn't have from one that only we don't. */
import type { Syntax } from "../../../tree/syntax.js";
import names from "../../library/jdk-names.txt?raw";
import { doubt, reject, unsupported } from "../refusal.js";
import { type Type, TypeVariable, nameOf, partsOf } from "./model.js";
import { ancestorsOf } from "./relations.js";

/** Judges add these. */
const OTHER_CLASSES = ["ListNode", "TreeNode"];

const membersByClass = new Map(
  names.split("\n").map((line) => {
    const [name, ...members] = line.split(" ");
    return [name, members];
  }),
);

export const isJdkClass = (name: string): boolean =>
  membersByClass.has(name) || OTHER_CLASSES.includes(name);

/** A method's name ends in `()`, and a constructor's is `new()`. */
export function overloadsInJdk(type: Type, member: string): number {
  const owners = ancestorsOf(type).slice(0, member === "new()" ? 1 : undefined);
  const counts = owners.map(({ info }) => {
    const members = info.isLibrary ? membersByClass.get(info.name) : undefined;
    const found = members?.find((entry) => entry.split("*")[0] === member);
    return found ? Number(found.split("*")[1] ?? 1) : 0;
  });
  return Math.max(0, ...counts);
}

/** A type error is Java's own only if inference had no part in the types. */
export function mismatch(node: Syntax, message: string, ...types: Type[]): never {
  const isDoubtful = types
    .flatMap(partsOf)
    .some((part) => part === "open" || part instanceof TypeVariable);
  return isDoubtful ? doubt(node) : reject(node, message);
}

export function missingMember(node: Syntax, type: Type, member: string): never {
  if (overloadsInJdk(type, member) > 0)
    unsupported(node, `${nameOf(type).replace(/<.*/, "")}.${member}`);
  return mismatch(
    node,
    `${nameOf(type)} has no ${member.endsWith(")") ? "method" : "field"} ${member}.`,
    type,
  );
}
