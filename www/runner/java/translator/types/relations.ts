/** Which types are which others. */
import { BOX_NAMES, type Primitive } from "../../numbers.js";
import {
  ArrayType,
  type ClassInfo,
  ClassType,
  type Type,
  TypeVariable,
  Wildcard,
  isNamed,
  isPrimitive,
  isReference,
  libraryType,
} from "./model.js";

const WIDENING: Type[] = ["byte", "short", "int", "long", "float", "double"];

export function substituted(
  type: Type,
  valueOf: (variable: TypeVariable) => Type | undefined,
): Type {
  const within = (part: Type): Type => substituted(part, valueOf);
  if (type instanceof TypeVariable) return valueOf(type) ?? type;
  if (type instanceof ArrayType) return new ArrayType(within(type.item));
  if (type instanceof Wildcard) return new Wildcard(within(type.bound), type.isLower);
  return type instanceof ClassType ? new ClassType(type.info, type.given.map(within)) : type;
}

export function erased(type: Type): Type {
  if (type instanceof TypeVariable) return erased(type.bounds()[0]);
  if (type instanceof ArrayType) return new ArrayType(erased(type.item));
  if (type instanceof ClassType) return new ClassType(type.info);
  return type === "open" ? libraryType("Object") : type;
}

/** With each wildcard among its own arguments replaced by its bound. */
export function grounded(type: Type): Type {
  return type instanceof ClassType
    ? new ClassType(
        type.info,
        type.given.map((part) => (part instanceof Wildcard ? part.bound : part)),
      )
    : type;
}

export function runtimeName(type: Type): string {
  const plain = erased(type);
  if (plain instanceof ArrayType) return `${runtimeName(plain.item)}[]`;
  return plain instanceof ClassType ? plain.info.js : (plain as string);
}

/** The type of a member of `owner`, for this use of it. */
export function seenFrom(owner: ClassType, type: Type): Type {
  if (owner.isRaw) return erased(type);
  return substituted(type, (variable) => owner.given[owner.info.typeParameters.indexOf(variable)]);
}

/** Itself and its superclasses, and then its interfaces. */
export function ancestorsOf(type: Type): ClassType[] {
  if (type instanceof TypeVariable) return type.bounds().flatMap(ancestorsOf);
  if (!(type instanceof ClassType)) return isReference(type) ? [libraryType("Object")] : [];
  const above = type.info.supertypes().flatMap((parent) => ancestorsOf(seenFrom(type, parent)));
  return [type, ...above].filter(
    ({ info }, index, all) => all.findIndex((other) => other.info === info) === index,
  );
}

export const asSuper = (type: Type, wanted: ClassInfo): ClassType | undefined =>
  ancestorsOf(type).find(({ info }) => info === wanted);
export const isSubclass = (info: ClassInfo, wanted: ClassInfo): boolean =>
  !!asSuper(new ClassType(info), wanted);
const isTop = (type: Type): boolean => type === "open" || isNamed(type, "Object");

export function isSame(left: Type, right: Type): boolean {
  if (left instanceof ArrayType && right instanceof ArrayType) return isSame(left.item, right.item);
  if (!(left instanceof ClassType && right instanceof ClassType))
    return left === right || (isTop(left) && isTop(right));
  return (
    left.info === right.info &&
    left.isRaw === right.isRaw &&
    left.given.every((part, index) => isSame(part, right.given[index] as Type))
  );
}

function isContained(type: Type, pattern: Type): boolean {
  if (!(pattern instanceof Wildcard)) return isSame(type, pattern);
  return pattern.isLower ? isSubtype(pattern.bound, type) : isSubtype(type, pattern.bound);
}

/** A primitive is a subtype of those to which it widens. A raw type passes, as it does with a warning. */
export function isSubtype(type: Type, wanted: Type): boolean {
  if (type === wanted) return true;
  if (!isReference(type) || !isReference(wanted)) {
    const rank = WIDENING.indexOf(type === "char" ? "short" : type);
    return rank >= 0 && rank < WIDENING.indexOf(wanted);
  }
  if (type === "null" || isTop(wanted)) return true;
  if (type instanceof TypeVariable) return type.bounds().some((bound) => isSubtype(bound, wanted));
  if (type instanceof ArrayType && wanted instanceof ArrayType)
    return isPrimitive(type.item) ? type.item === wanted.item : isSubtype(type.item, wanted.item);
  if (!(wanted instanceof ClassType)) return false;
  const found = asSuper(type, wanted.info);
  return (
    !!found &&
    (found.isRaw ||
      wanted.given.every((part, index) => isContained(found.given[index] as Type, part)))
  );
}

/** Whether one object could be of both reference types. */
export function mayOverlap(first: Type, second: Type): boolean {
  const [left, right] = [erased(first), erased(second)];
  if (isSubtype(left, right) || isSubtype(right, left)) return true;
  if (left instanceof ArrayType && right instanceof ArrayType)
    return isReference(left.item) && isReference(right.item) && mayOverlap(left.item, right.item);
  if (!(left instanceof ClassType && right instanceof ClassType)) return false;
  const both = [left.info, right.info];
  return (
    both.some(({ kind }) => kind === "interface") &&
    !both.some(({ modifiers }) => modifiers.has("final"))
  );
}

/** The one of which all are subtypes, if there is one. */
export function widest(types: Type[]): Type {
  return (
    types.find((type) => type !== "null" && types.every((other) => isSubtype(other, type))) ??
    "open"
  );
}

export const boxedType = (type: Type): Type =>
  isPrimitive(type) ? libraryType(BOX_NAMES[type]) : type;

export function primitiveOf(type: Type): Primitive | undefined {
  if (isPrimitive(type)) return type;
  return (Object.keys(BOX_NAMES) as Primitive[]).find((name) => isNamed(type, BOX_NAMES[name]));
}

/** With boxing or unboxing, where that is needed. */
export function isConvertible(type: Type, wanted: Type): boolean {
  return isSubtype(isPrimitive(wanted) ? (primitiveOf(type) ?? "void") : boxedType(type), wanted);
}
