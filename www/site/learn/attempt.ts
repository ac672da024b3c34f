/** What comes of trying some text on a wrong solution. */
import * as wasm from "#generated/glue.js";
import { problemOf } from "../../catalogue/index.js";
import { grouped, messageOf } from "../../common/index.js";
import type { NamedInput } from "../../player/index.js";
import { inOrder, parseAs, withNames } from "../../solvers/index.js";
import { compactly } from "../array/compact.js";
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

/** As a learner would type it. `array` is the text of its array. */
function withParams(array: string, { params }: NamedInput, space = " "): string {
  const named = Object.entries(params).map((entry) => entry.join(`${space}=${space}`));
  return named.length > 0 ? [array, ...named].join(`,${space}`) : array;
}

export function counterexampleText({ id, format }: wasm.Solver): string {
  const input = withNames(format, wasm.counterexample(id));
  return withParams(input.nums.join(", "), input);
}

export function attempt({ solver, right }: wasm.Mistake, typed: string): Attempt {
  if (!typed.trim()) return { text: "Type a few numbers first." };
  if (typed.length > LONGEST_FIELD)
    return {
      text: `The text is longer than the limit of ${grouped(LONGEST_FIELD)} characters.`,
      broke: false,
    };
  try {
    const read = parseAs(solver.format, typed);
    // A parameter that is left out keeps the value that is on the screen at first.
    const given = { nums: read.nums, params: { ...passingInput(solver).params, ...read.params } };
    const [{ nums, notes }, input] = [read, inOrder(given)];
    const returned = (id: string): string => String(wasm.solve(id, input).answer ?? -1);
    if (nums.length > MOST_CELLS)
      return { text: `Try ${MOST_CELLS} cells or fewer. A handful is enough.` };
    const on = [...notes, `On ${withParams(compactly(nums), given)}`].join(" ");
    const objection = wasm.objection(problemOf(solver.id).number, input);
    if (objection) return { text: `${on} ${objection}. Try another.` };
    const [claimed, expected] = [returned(solver.id), returned(right)];
    return claimed === expected
      ? {
          text: `${on} it returns ${claimed}, which is right. Try another.`,
          broke: false,
          input: given,
        }
      : {
          text: `Broken. ${on} it returns ${claimed}, and the right answer is ${expected}.`,
          broke: true,
          input: given,
        };
  } catch (error) {
    return { text: messageOf(error), broke: false };
  }
}

/** The shortest text that gives the same attempt. */
export function linkedTextOf(mistake: wasm.Mistake, typed: string): string {
  const made = attempt(mistake, typed);
  const plain = made.input ? withParams(made.input.nums.join(), made.input, "") : typed;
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
