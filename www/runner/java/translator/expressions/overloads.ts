/** Chooses among the methods or constructors of one name, and fits the arguments to the one chosen. */
import type { Syntax } from "../../../tree/syntax.js";
import { OPERATIONS as $ } from "../../script.js";
import { doubt, reject, unsupported } from "../refusal.js";
import { Inference } from "../types/inference.js";
import { mismatch } from "../types/jdk.js";
import { type Offered, functionOf } from "../types/members.js";
import {
  type ArrayType,
  ClassType,
  type Type,
  type TypeVariable,
  isVariadic,
  nameOf,
} from "../types/model.js";
import { boxedType, erased, isConvertible, isSubtype, runtimeName } from "../types/relations.js";
import { assigned } from "./conversions.js";
import { type Argument, type Operand, type Value, isPending } from "./value.js";

export interface Call {
  node: Syntax;
  given: Argument[];
  /** Type arguments that are written out. */
  stated?: Type[];
  /** The type parameters of a class that is made with `<>`. */
  unknowns?: TypeVariable[];
}

export interface Choice extends Offered {
  /** One for each argument. */
  wanted: Type[];
  isSpread: boolean;
  inference: Inference;
}

/** Java tries without boxing, then with it, and then with variable arguments. */
const PHASES = [
  { accepts: isSubtype, isSpread: false },
  { accepts: isConvertible, isSpread: false },
  { accepts: isConvertible, isSpread: true },
];

function wantedBy(
  { method, parameters }: Offered,
  count: number,
  isSpread: boolean,
): Type[] | undefined {
  if (!isSpread) return parameters.length === count ? parameters : undefined;
  if (!isVariadic(method) || count < parameters.length - 1) return undefined;
  const { item } = parameters.at(-1) as ArrayType;
  return Array.from({ length: count }, (_, index) =>
    index < parameters.length - 1 ? (parameters[index] as Type) : item,
  );
}

function tried(
  one: Offered,
  { given, stated = [], unknowns = [] }: Call,
  { accepts, isSpread }: (typeof PHASES)[number],
): Choice | [] {
  const wanted = wantedBy(one, given.length, isSpread);
  if (!wanted) return [];
  const inference = new Inference([...one.method.typeParameters, ...unknowns]);
  stated.forEach((type, index) =>
    inference.relate(type, "same", one.method.typeParameters[index] ?? "open"),
  );
  const pairs = given.map(({ operand }, index) => [operand, wanted[index] as Type] as const);
  for (const [operand, type] of pairs)
    if (!isPending(operand)) inference.relate(boxedType(operand.type), "below", type);
  const fits = pairs.every(([operand, type]) =>
    isPending(operand) ? operand.fits(type) : accepts(operand.type, inference.solved(type)),
  );
  return fits && inference.isWithinBounds ? { ...one, wanted, isSpread, inference } : [];
}

function isAsSpecific(one: Choice, other: Choice): boolean {
  const typesOf = ({ wanted, parameters, isSpread }: Choice): Type[] =>
    isSpread ? [...wanted, (parameters.at(-1) as ArrayType).item] : wanted;
  return typesOf(one).every((type, index) =>
    isSubtype(erased(type), erased(typesOf(other)[index] as Type)),
  );
}

export function choose(all: Offered[], call: Call): Choice | undefined {
  for (const phase of PHASES) {
    const applicable = all.flatMap((one) => tried(one, call, phase));
    const [first] = applicable;
    if (!first) continue;
    const best = applicable.find((one) => applicable.every((other) => isAsSpecific(one, other)));
    if (best) return best;
    if (call.given.some(({ operand }) => isPending(operand) || operand.isInferred))
      doubt(call.node);
    reject(call.node, `This call fits more than one ${first.method.name}.`);
  }
  return undefined;
}

/** `isIncomplete` says that the real library has more of this name. */
export function noneFits(
  all: Offered[],
  { node, given }: Call,
  name: string,
  isIncomplete: boolean,
): never {
  const types = given.flatMap(({ operand }) => (isPending(operand) ? [] : operand.type));
  const call = `${name}(${given.map(({ operand }) => (isPending(operand) ? "…" : nameOf(operand.type))).join(", ")})`;
  if (isIncomplete) unsupported(node, call);
  const [only, second] = all;
  const hint = only && !second ? ` It takes (${only.parameters.map(nameOf).join(", ")}).` : "";
  const message = `There is no ${call}.${hint}`;
  if (
    !all.some(({ method, parameters }) => isVariadic(method) || parameters.length === given.length)
  )
    reject(node, message);
  return given.some(({ operand }) => !isPending(operand) && operand.isInferred)
    ? doubt(node)
    : mismatch(node, message, ...types);
}

/** Gives a function for each argument's code, to be called once all types are known. */
function finishArguments({ wanted, inference }: Choice, given: Argument[]): (() => string)[] {
  given.forEach(({ operand }, index) => {
    const parameters = isPending(operand)
      ? functionOf(wanted[index] as Type)?.parameters
      : undefined;
    if (isPending(operand))
      operand.stated?.forEach((type, position) =>
        inference.relate(boxedType(type), "above", parameters?.[position] ?? "open"),
      );
  });
  return given.map(({ node, operand }, index) => {
    const type = wanted[index] as Type;
    const value = isPending(operand) ? operand.finish(inference.solved(type)) : operand;
    if (value.returned) {
      for (const returned of value.returned)
        inference.relate(returned, "below", functionOf(type)?.result ?? "open");
      return () => value.code;
    }
    if (isPending(operand)) inference.relate(boxedType(value.type), "below", type);
    return () =>
      assigned(
        { ...value, isInferred: value.isInferred || inference.bearsOn(type) },
        inference.solved(type),
        node,
      ).code;
  });
}

/** `emit` is given the code of each argument, and the type of the result. */
export function applied(
  choice: Choice,
  { node, given }: Call,
  emit: (codes: string[], type: Type) => Value,
): Operand {
  const { inference, parameters, result, isSpread } = choice;
  const finish = (target?: Type): Value => {
    if (target) inference.relate(target, "above", result);
    const codes = finishArguments(choice, given).map((code) => code());
    if (!inference.isWithinBounds) doubt(node);
    if (isSpread) {
      const rest = codes.splice(parameters.length - 1);
      codes.push(
        `${$}.arrayOf("${runtimeName(inference.solved(parameters.at(-1) as Type))}", [${rest.join()}])`,
      );
    }
    return { ...emit(codes, inference.solved(result)), isInferred: inference.bearsOn(result) };
  };
  const dependsOnTarget = result instanceof ClassType && inference.bearsOn(result);
  return dependsOnTarget
    ? { fits: (type) => isSubtype(erased(result), erased(type)), finish }
    : finish();
}
