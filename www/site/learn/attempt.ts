/** What comes of trying some text on a wrong solution. */
import * as wasm from "#generated/glue.js";
import { problemOf } from "../../catalogue/index.js";
import { grouped, messageOf } from "../../common/index.js";
import { inOrder, parseAs } from "../../solvers/index.js";
import { compactly } from "../array/compact.js";
import { LONGEST_FIELD } from "../fields.js";

/** A counterexample is for reading, and this keeps every attempt instant and fit for a link. */
const MOST_CELLS = 200;

export interface Attempt {
  text: string;
  broke?: boolean;
  nums?: Int32Array;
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
    const [{ nums, notes }, input] = [read, inOrder(read)];
    const returned = (id: string): string => String(wasm.solve(id, input).answer ?? -1);
    if (nums.length > MOST_CELLS)
      return { text: `Try ${MOST_CELLS} cells or fewer. A handful is enough.` };
    const on = [...notes, `On ${compactly(nums)}`].join(" ");
    const objection = wasm.objection(problemOf(solver.id).number, input);
    if (objection) return { text: `${on} ${objection}. Try another.` };
    const [claimed, expected] = [returned(solver.id), returned(right)];
    return claimed === expected
      ? { text: `${on} it returns ${claimed}, which is right. Try another.`, broke: false, nums }
      : {
          text: `Broken. ${on} it returns ${claimed}, and the right answer is ${expected}.`,
          broke: true,
          nums,
        };
  } catch (error) {
    return { text: messageOf(error), broke: false };
  }
}

/** The shortest text that gives the same attempt. */
export function linkedTextOf(mistake: wasm.Mistake, typed: string): string {
  const made = attempt(mistake, typed);
  const plain = made.nums?.join() ?? typed;
  return attempt(mistake, plain).text === made.text ? plain : typed;
}
