/** How the code's expressions relate its variables, for `src/observed/roles/`. */
import type { Fact, Relation, Routine, Term } from "#generated/glue.js";
import type { Argument } from "../sandbox/protocol.js";

export const COMPARISONS = ["<", "<=", ">", ">=", "==", "===", "!=", "!=="];

export function arithmetic(operator: string, left: Term, right: Term): Term {
  if (operator === "+") return { sum: [left, right] };
  return operator === "-" ? { difference: [left, right] } : "other";
}

/** A part of an item counts as the item. */
export function elementOf(container: Term, index: Term): Term {
  if (typeof container === "string") return "other";
  if ("variable" in container) return { element: [container.variable, index] };
  return "element" in container ? container : "other";
}

export class FactCollector {
  /** The site that is being read. */
  site = -1;
  readonly #facts: Fact[] = [];
  /** A call may come before the function that it calls. */
  readonly #calls: { site: number; name: string; terms: Term[] }[] = [];

  relate(relation: Relation, left: Term, right: Term, site = this.site): void {
    if (site >= 0) this.#facts.push({ site, relation, left, right });
  }

  noteCall(name: string, terms: Term[]): void {
    this.#calls.push({ site: this.site, name, terms });
  }

  /** The judge gives the length as an argument of its own, in the order of `given`. */
  noteEntry(entry: Routine | undefined, given: Argument[]): void {
    const [nums, length] = (["nums", "length"] as const).map(
      (kind) => entry?.parameters[given.indexOf(kind)],
    );
    if (nums !== undefined && length !== undefined)
      this.relate("assign", { variable: length }, { length: nums }, 0);
  }

  all(functions: Routine[]): Fact[] {
    for (const { site, name, terms } of this.#calls.splice(0)) {
      for (const { parameters } of functions.filter((routine) => name && routine.name === name)) {
        parameters.forEach((variable, position) => {
          const term = terms[position];
          if (term) this.relate("assign", { variable }, term, site);
        });
      }
    }
    return this.#facts;
  }
}
