/** Checks what a class inherits, and links each method to the one that overrides it. */
import { LIBRARY, OPERATIONS as $ } from "../../script.js";
import { reject, unlessUnsupported, unsupported } from "../refusal.js";
import { mismatch, overloadsInJdk } from "../types/jdk.js";
import { type Offered, everyMethodOf, offered, signatureOf } from "../types/members.js";
import {
  type ClassInfo,
  type ClassType,
  type Method,
  isPrimitive,
  isStatic,
  libraryClass,
  nameOf,
  ownType,
} from "../types/model.js";
import { ancestorsOf, erased, isSubclass, isSubtype } from "../types/relations.js";

const ACCESS = ["private", "", "protected", "public"];
const BASES: Record<string, string> = { Enum: "JavaEnum", Record: "JavaRecord" };

const accessOf = ({ modifiers }: Method): number =>
  ACCESS.indexOf(ACCESS.find((word) => modifiers.has(word)) ?? "");
const isAbstract = ({ method }: Offered): boolean => method.modifiers.has("abstract");
const titleOf = ({ method, parameters }: Offered): string =>
  `${method.name}(${parameters.map(nameOf).join(", ")})`;

export const isThrowable = (info: ClassInfo): boolean =>
  isSubclass(info, libraryClass("Throwable"));

/** The JavaScript class that has its instance methods. */
export function constructorOf(info: ClassInfo): string {
  if (!info.isLibrary) return info.js;
  if (info.methods.some(({ modifiers }) => modifiers.has("default")))
    return `${LIBRARY}.${info.js}`;
  return `${$}.${BASES[info.name] ?? (isThrowable(info) ? "Throwable" : "JavaObject")}`;
}

export const isOpen = ({ isLibrary, modifiers }: ClassInfo): boolean =>
  !isLibrary || modifiers.has("@Open") || modifiers.has("@FunctionalInterface");

function checkParents(info: ClassInfo): void {
  for (const { info: parent } of info
    .supertypes()
    .slice(info.kind === "enum" || info.kind === "record" ? 1 : 0)) {
    if (!isOpen(parent)) unsupported(info.node, `A class of your own that is a ${parent.name}`);
    if (parent.modifiers.has("final"))
      reject(info.node, `${parent.name} is final, so it can't be extended.`);
  }
}

function checkDuplicates(type: ClassType, methods: Method[]): void {
  methods.forEach((method, position) => {
    const isLike = (other: Method): boolean =>
      other.name === method.name && other.parameterNodes.length === method.parameterNodes.length;
    const signature = (of: Method): string => signatureOf(offered(type, of));
    if (
      methods
        .slice(0, position)
        .some((other) => isLike(other) && signature(other) === signature(method))
    )
      reject(
        method.node.field("name") ?? method.node,
        `${titleOf(offered(type, method))} is already declared in ${type.info.name}.`,
      );
  });
}

function checkOverride(own: Offered, inherited: Offered, info: ClassInfo): void {
  const { node } = own.method.owner === info ? own.method : info;
  const [place, other] = [
    node.field("name") ?? node,
    `${titleOf(inherited)} of ${inherited.method.owner.name}`,
  ];
  if (
    inherited.method.modifiers.has("final") ||
    isStatic(own.method) !== isStatic(inherited.method)
  )
    reject(place, `This can't override ${other}.`);
  if (accessOf(own.method) < accessOf(inherited.method))
    reject(
      place,
      `This overrides ${other}, so it must be ${ACCESS[accessOf(inherited.method)] || "not private"}.`,
    );
  if (
    isPrimitive(own.result)
      ? own.result !== inherited.result
      : !isSubtype(erased(own.result), erased(inherited.result))
  )
    mismatch(
      place,
      `This overrides ${other}, so it must return ${nameOf(inherited.result)}.`,
      inherited.result,
    );
}

/** A class's method wins. Of interfaces' methods, that of the most specific does. */
function implementationAmong(same: Offered[]): Offered {
  const isReplaced = ({ method }: Offered): boolean =>
    same.some(({ method: other }) => other !== method && isSubclass(other.owner, method.owner));
  const left = same.filter((one) => !isReplaced(one));
  return (
    same.find(({ method }) => method.owner.kind !== "interface") ??
    left.find((one) => !isAbstract(one)) ??
    (left[0] as Offered)
  );
}

function linksFor(info: ClassInfo, name: string, linked: Map<string, string>): string[] {
  const all = everyMethodOf(ownType(info), name).filter(
    ({ method }) => method.owner === info || !method.modifiers.has("private"),
  );
  return [...new Set(all.map(signatureOf))].flatMap((signature) => {
    const same = all.filter((one) => signatureOf(one) === signature);
    const chosen = implementationAmong(same);
    const { owner, js, modifiers, node } = chosen.method;
    const others = same.filter((one) => one !== chosen);
    if (
      owner === info &&
      modifiers.has("@Override") &&
      others.length === 0 &&
      info.kind !== "record"
    )
      overridesNothing(chosen.method);
    if (isAbstract(chosen) && !info.modifiers.has("abstract"))
      reject(
        owner === info ? node : info.node,
        `${info.name} is not abstract, so it needs a body for ${titleOf(chosen)}.`,
      );
    if (!owner.isLibrary) for (const other of others) checkOverride(chosen, other, info);
    if (isAbstract(chosen) || isStatic(chosen.method)) return [];

    const isCopied = owner.kind === "interface" && owner !== info;
    return [...new Set((isCopied ? same : others).map(({ method }) => method.js))].map((alias) => {
      if ((linked.get(alias) ?? js) !== js)
        unsupported(info.node, "A class with several functional interfaces");
      linked.set(alias, js);
      return `${info.js}.prototype.${alias} = ${constructorOf(owner)}.prototype.${js};`;
    });
  });
}

function overridesNothing({ owner, name, node }: Method): never {
  const isInherited = owner.supertypes().some((parent) => everyMethodOf(parent, name).length > 0);
  if (!isInherited && overloadsInJdk(ownType(owner), `${name}()`) > 0)
    unsupported(node, `Overriding ${name}()`);
  return reject(node, `${name} is marked @Override, but overrides nothing.`);
}

/** Every method has a name of its own in the script, so one that overrides is given the others' too. */
export function linksOf(info: ClassInfo): string {
  const type = ownType(info);
  checkParents(info);
  for (const methods of [info.methods, info.constructors])
    unlessUnsupported(
      () => checkDuplicates(type, methods),
      () => {},
    );
  const inherited = ancestorsOf(type)
    .slice(1)
    .flatMap((parent) =>
      parent.info.methods.filter((method) => !(method.owner.isLibrary && isStatic(method))),
    );
  const marked = info.methods.filter(
    ({ modifiers }) => modifiers.has("@Override") || modifiers.has("abstract"),
  );
  const linked = new Map<string, string>();
  return [...new Set([...inherited, ...marked].map(({ name }) => name))]
    .flatMap((name) => linksFor(info, name, linked))
    .join("\n");
}
