/** Works out what an expression may change, so that the tracer needn't read every container whole. */
import { ownPartsOf, targetOf } from "../../tree/description.js";
import type { Syntax } from "../../tree/syntax.js";
import { callOf, subscriptOf } from "../syntax.js";
import type { Change, SitePlan, Subscript } from "./plan.js";

const ONLY_READS =
  /^(size|length|empty|front|back|top|c?r?end|count|contains|find|at|\w+_bound|reserve)$/;
const KEYED = {
  at: "read",
  count: "read",
  contains: "read",
  find: "read",
  insert: "write",
  erase: "other",
};

function changeBy(method: string, isKeyed: boolean): Change | undefined {
  if (ONLY_READS.test(method) || isKeyed) return undefined;
  const [, verb, end] = /^(push|emplace|pop)(?:_(front|back))?$/.exec(method) ?? [];
  return verb ? ((end as Change | undefined) ?? "end") : "any";
}

/** The call whose receiver a node is. */
function methodOn(node: Syntax): ReturnType<typeof callOf> {
  const call = node.parent?.parent && callOf(node.parent.parent);
  return call?.receiver === node ? call : undefined;
}

const isKeyedCall = ({ name, given }: NonNullable<ReturnType<typeof callOf>>): boolean =>
  Object.hasOwn(KEYED, name) && given.length === 1 && given[0]?.type !== "initializer_list";

export class Effects {
  readonly plans: SitePlan[] = [];
  readonly subscripts: Subscript[] = [];
  /** The keys that are to be reported, and their subscripts. */
  readonly keys = new Map<Syntax, number>();
  readonly #written = new Set<number>();
  readonly #variableOf: (node: Syntax) => number | undefined;
  readonly #functions: Set<string>;

  /** `functions` are the names of the learner's own, which report what they do themselves. */
  constructor(variableOf: (node: Syntax) => number | undefined, functions: Set<string>) {
    [this.#variableOf, this.#functions] = [variableOf, functions];
  }

  planOf(site: number): SitePlan {
    return (this.plans[site] ??= { assigns: [], changes: {}, copies: [], isWild: false });
  }

  addSubscript(subscript: Subscript): number {
    if (subscript.isWrite) this.#written.add(subscript.variable);
    return this.subscripts.push(subscript) - 1;
  }

  read(site: number, expression: Syntax): void {
    const plan = this.planOf(site);
    for (const node of ownPartsOf(expression)) {
      const [variable, target] = [this.#variableOf(node), targetOf(node)];
      if (variable !== undefined) this.#follow(plan, variable, node);
      if (!target) continue;
      const assigned = this.#variableOf(target);
      if (assigned === undefined) plan.isWild ||= !subscriptOf(target);
      else plan.assigns.push(assigned);
      const source = node.field("right");
      if (assigned !== undefined && source && this.#variableOf(source) !== undefined)
        plan.copies.push(assigned);
    }
  }

  /** Call once all has been read. */
  finish(sites: number): SitePlan[] {
    return Array.from({ length: sites }, (_, site) => {
      const plan = this.planOf(site);
      return { ...plan, copies: plan.copies.filter((variable) => !this.#written.has(variable)) };
    });
  }

  /** Goes outwards from a variable through its subscripts, to what is done with the last. */
  #follow(plan: SitePlan, variable: number, node: Syntax, outer?: number): void {
    const [container, index] = (node.parent && subscriptOf(node.parent)) ?? [];
    const method = methodOn(node);
    const isKeyed = !!method && isKeyedCall(method);
    if (container === node && index && index.type !== "initializer_list") {
      const whole = node.parent as Syntax;
      const isWrite = !!whole.parent && targetOf(whole.parent) === whole;
      const isRead = !isWrite || whole.parent?.field("operator")?.text !== "=";
      const id = this.addSubscript({ variable, outer, isRead, isWrite });
      this.keys.set(index, id);
      return this.#follow(plan, variable, whole, id);
    }
    if (method && isKeyed) {
      const use = KEYED[method.name as keyof typeof KEYED];
      const id = this.addSubscript({
        variable,
        outer,
        isRead: use === "read",
        isWrite: use === "write",
      });
      this.keys.set(method.given[0] as Syntax, id);
    }
    const change = method ? changeBy(method.name, isKeyed) : this.#isLent(node) ? "any" : undefined;
    if (!change) return;
    if (method?.name !== "begin") this.#written.add(variable);
    const through = this.subscripts[outer ?? -1];
    if (through) through.change = change;
    else plan.changes[variable] = variable in plan.changes ? "any" : change;
  }

  /** Whether it is handed to the library, or has a subscript that can't be followed. */
  #isLent(node: Syntax): boolean {
    if (node.parent?.type === "subscript_expression") return true;
    const list = node.closest(
      ({ type }) => type === "argument_list" || type.endsWith("_statement"),
    );
    const call = list?.parent && callOf(list.parent);
    const isMeasured = node.closest(({ type }) => type === "sizeof_expression");
    return !!call && !isMeasured && !this.#functions.has(call.name) && !ONLY_READS.test(call.name);
  }
}
