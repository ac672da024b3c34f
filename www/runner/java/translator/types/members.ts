/** Finds the members that a type has, inherited ones too. */
import type { Syntax } from "../../../tree/syntax.js";
import { reject } from "../refusal.js";
import {
  type ClassInfo,
  ClassType,
  type Field,
  type Method,
  type Type,
  isStatic,
  libraryClass,
} from "./model.js";
import { ancestorsOf, grounded, runtimeName, seenFrom } from "./relations.js";

/** A method, as one type has it. */
export interface Offered {
  method: Method;
  parameters: Type[];
  result: Type;
}

export function offered(owner: ClassType, method: Method): Offered {
  const seen = (type: Type): Type => (isStatic(method) ? type : seenFrom(owner, type));
  return { method, parameters: method.parameters().map(seen), result: seen(method.result()) };
}

export const signatureOf = ({ parameters }: Offered): string => parameters.map(runtimeName).join();

/** Those that are overridden are here too, after those that override them. */
export function everyMethodOf(type: Type, name: string): Offered[] {
  return ancestorsOf(type).flatMap((owner, depth) => {
    const isInherited = (method: Method): boolean =>
      depth === 0 || !isStatic(method) || owner.info.kind !== "interface";
    return owner.info.methods
      .filter((method) => method.name === name && isInherited(method))
      .map((method) => offered(owner, method));
  });
}

export function methodsOf(type: Type, name: string): Offered[] {
  const all = everyMethodOf(type, name);
  return all.filter((one) => all.find((other) => signatureOf(other) === signatureOf(one)) === one);
}

export function fieldOf(type: Type, name: string): Field | undefined {
  return ancestorsOf(type).flatMap(({ info }) => info.fields.get(name) ?? [])[0];
}

export function memberClassOf(info: ClassInfo, name: string): ClassInfo | undefined {
  return (
    info.classes.get(name) ??
    ancestorsOf(new ClassType(info)).flatMap((type) => type.info.classes.get(name) ?? [])[0]
  );
}

/** The one method that a lambda of this type would be. */
export function functionOf(type: Type): Offered | undefined {
  if (!(type instanceof ClassType) || type.info.kind !== "interface") return undefined;
  const ground = grounded(type);
  const names = new Set(
    ancestorsOf(ground).flatMap(({ info }) => info.methods.map(({ name }) => name)),
  );
  for (const { name } of libraryClass("Object").methods) names.delete(name);
  const [only, second] = [...names]
    .flatMap((name) => methodsOf(ground, name))
    .filter(({ method }) => method.modifiers.has("abstract"));
  return second ? undefined : only;
}

const outermost = (info: ClassInfo): ClassInfo => (info.outer ? outermost(info.outer) : info);

export function checkAccess(member: Field | Method, from: ClassInfo, node: Syntax): void {
  if (member.modifiers.has("private") && outermost(member.owner) !== outermost(from))
    reject(node, `${member.name} is private to ${member.owner.name}.`);
}
