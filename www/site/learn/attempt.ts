/** What comes of trying some text on a wrong solution. */
import * as wasm from "#generated/glue.js";
import { problemOf } from "../../catalogue/index.js";
import { grouped, messageOf } from "../../common/index.js";
import type { NamedInput } from "../../player/index.js";
import { inOrder, parseAs, withNames } from "../../solvers/index.js";
import { compactly } from "../array/compact.js";
import { arrayText, withParamsText } from "../array/typed.js";
import { LONGEST_FIELD } from "../fields.js";
import type { Link } from "../link.js";

/** A counterexample is for reading, and this keeps every attempt instant and fit for a link. */
const MOST_CELLS = 200;

export interface Attempt {
  text: string;
  broke?: boolean;
  input?: NamedInput;
}

/** The input that a mistake is first shown on. */
export const passingInput = ({ id, format }: wasm.Solver): NamedInput =>
  withNames(format, wasm.passingInput(id));

/** As a learner would type it. */
function spaced(format: wasm.Format, input: NamedInput): string {
  return withParamsText(
    format.items === "numbers" ? input.nums.join(", ") : arrayText(format, input),
    input,
  );
}

export const counterexampleText = ({ id, format }: wasm.Solver): string =>
  spaced(format, withNames(format, wasm.counterexample(id)));

export function placeholderOf({ format: { items, params } }: wasm.Solver): string {
  const array = { numbers: "numbers", pairs: "[0,2], [1,3]", bits: "0100" }[items];
  return `${array}, ${params.map(({ name }) => `${name} = 2`).join(", ") || "with commas"}`;
}

export function attempt({ solver }: wasm.Mistake, typed: string): Attempt {
  if (!typed.trim()) return { text: "Type a few numbers first." };
  if (typed.length > LONGEST_FIELD)
    return {
      text: `The text is longer than the limit of ${grouped(LONGEST_FIELD)} characters.`,
      broke: false,
    };
  const { format } = solver;
  let advice = "";
  try {
    const { notes, ...read } = parseAs(format, typed);
    // A parameter that is left out keeps the value that is on the screen at first.
    const input = { ...read, params: { ...passingInput(solver).params, ...read.params } };
    if ((read.pairs ?? read.nums).length > MOST_CELLS)
      return { text: `Try ${MOST_CELLS} cells or fewer. A handful is enough.` };
    const missing = format.params.find(({ name }) => !(name in read.params));
    advice = missing ? ` To set ${missing.name}, add “, ${missing.name} = 1”.` : "";
    wasm.checkInput(solver.id, inOrder(input));
    const array = format.items === "numbers" ? compactly(input.nums) : arrayText(format, input);
    const on = [...notes, `On ${withParamsText(array, input)}`].join(" ");
    const objection = wasm.objection(problemOf(solver.id).number, inOrder(input));
    if (objection) return { text: `${on} ${objection}. Try another.${advice}` };
    const { broke, outcome } = wasm.attempt(solver.id, inOrder(input));
    return {
      text: broke ? `Broken. ${on} ${outcome}` : `${on} ${outcome} Try another.`,
      broke,
      input,
    };
  } catch (error) {
    return { text: messageOf(error) + advice, broke: false };
  }
}

/** The shortest text that gives the same attempt. */
export function linkedTextOf(mistake: wasm.Mistake, typed: string): string {
  const made = attempt(mistake, typed);
  const plain = made.input ? spaced(mistake.solver.format, made.input).replaceAll(" ", "") : typed;
  return attempt(mistake, plain).text === made.text ? plain : typed;
}

/** A link's array, and the parameters that it has as fields. */
export function readTried(link: Link, { solver }: wasm.Mistake): string | undefined {
  const nums = link.text("nums");
  const params = solver.format.params.flatMap(({ name }) => {
    const value = nums && link.text(name);
    return value ? `, ${name} = ${value}` : [];
  });
  return nums && nums + params.join("");
}
