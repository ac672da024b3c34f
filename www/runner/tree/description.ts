/** Gathers the `Program` that describes traced code, for a language whose tree is tree-sitter's. */
import type { Program, Routine, Site, SiteKind, Term, Variable } from "#generated/glue.js";
import type { Argument } from "../sandbox/protocol.js";
import { COMPARISONS, FactCollector, arithmetic, elementOf } from "../tracing/fact-collector.js";
import { type Syntax, withoutParentheses } from "./syntax.js";

const KEYED_METHODS =
  /^(at|charAt|get|getOrDefault|set|put|putIfAbsent|merge|add|insert|count|find|contains|containsKey)$/;
const CONSTANT = /^(-?[\d.]\w*|true|false|[\w.]*(_MAX|_MIN|M(AX|IN)_VALUE))$/;

export interface CallShape {
  receiver?: Syntax;
  name: string;
  given: Syntax[];
}

/** Where the grammars differ. */
export interface Reader {
  variableOf(node: Syntax): number | undefined;
  subscriptOf(node: Syntax): [container: Syntax, index: Syntax] | undefined;
  callOf(node: Syntax): CallShape | undefined;
}

/** What is assigned to, if the node is an assignment of any kind. */
export function targetOf(node: Syntax): Syntax | undefined {
  const target =
    node.type === "update_expression"
      ? node.only
      : node.type === "assignment_expression" && node.need("left");
  return target ? withoutParentheses(target) : undefined;
}

/** All of an expression but its lambdas and classes, which have sites of their own. */
export const ownPartsOf = (node: Syntax): Syntax[] =>
  node.type === "lambda_expression"
    ? []
    : node.descendants(({ type }) => type !== "lambda_expression" && type !== "class_body");

export class Description {
  readonly functions: Routine[] = [];
  readonly variables: Variable[] = [];
  readonly sites: Site[] = [];
  readonly #facts = new FactCollector();
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  addVariable(name: string, owner: number | undefined): number {
    return this.variables.push({ name, function: owner }) - 1;
  }

  addSite(kind: SiteKind, line: number, quoted: string, sees: number[], inLoop: boolean): number {
    const text = quoted.replace(/\s+/g, " ").replace(/ ?;$/, "");
    return this.sites.push({ kind, line, text, uses: [], sees, inLoop }) - 1;
  }

  /** Notes the facts in an expression. Unless it `isAside`, its variables are the site's. */
  read(site: number, expression: Syntax, isAside = false): void {
    this.#facts.site = site;
    for (const node of ownPartsOf(expression)) {
      if (!isAside) this.#use(site, this.#reader.variableOf(node));
      this.#note(node);
    }
  }

  noteDeclaration(site: number, variable: number, value: Syntax | undefined): void {
    this.#use(site, variable);
    if (value) this.#facts.relate("assign", { variable }, this.#term(value), site);
  }

  /** For a variable that is given an item of a container, or a part of a pair. */
  noteItem(site: number, variable: number, items: Syntax): void {
    this.#use(site, variable);
    this.#facts.relate("assign", { variable }, elementOf(this.#term(items), "other"), site);
  }

  program(entry: number, given: Argument[]): Program {
    const { functions, variables, sites } = this;
    this.#facts.noteEntry(functions[entry], given);
    const facts = this.#facts.all(functions);
    return { booleans: ["false", "true"], functions, variables, sites, facts };
  }

  #use(site: number, variable: number | undefined): void {
    const uses = this.sites[site]?.uses;
    if (variable !== undefined && !uses?.includes(variable)) uses?.push(variable);
  }

  #note(node: Syntax): void {
    const facts = this.#facts;
    const [target, call] = [targetOf(node), this.#reader.callOf(node)];
    const [key] = call?.given ?? [];
    const subscript =
      call?.receiver && key && KEYED_METHODS.test(call.name)
        ? ([call.receiver, key] as const)
        : this.#reader.subscriptOf(node);
    if (subscript) facts.relate("index", this.#term(subscript[0]), this.#term(subscript[1]));
    if (target) facts.relate("assign", this.#term(target), this.#assigned(node, target));
    if (call)
      facts.noteCall(
        call.name,
        call.given.map((part) => this.#term(part)),
      );
    if (node.type === "binary_expression" && COMPARISONS.includes(node.need("operator").text))
      facts.relate("compare", this.#term(node.need("left")), this.#term(node.need("right")));
  }

  #assigned(node: Syntax, target: Syntax): Term {
    if (node.type === "update_expression")
      return arithmetic(node.part("++") ? "+" : "-", this.#term(target), "constant");
    const [operator, value] = [node.need("operator").text, this.#term(node.need("right"))];
    return operator === "=" ? value : arithmetic(operator.slice(0, -1), this.#term(target), value);
  }

  #term(node: Syntax): Term {
    const reader = this.#reader;
    const variable = reader.variableOf(node);
    if (variable !== undefined) return { variable };
    if (CONSTANT.test(node.text)) return "constant";
    const [subscript, call] = [reader.subscriptOf(node), reader.callOf(node)];
    if (subscript) return this.#element(...subscript);
    if (call) return this.#termOfCall(call);
    const term = (role: string): Term => this.#term(node.field(role) ?? node.only);
    switch (node.type) {
      case "parenthesized_expression":
      case "cast_expression":
        return term("value");
      case "update_expression":
        return arithmetic("+", term("argument"), "constant");
      case "binary_expression":
        return arithmetic(node.need("operator").text, term("left"), term("right"));
      case "conditional_expression":
      case "ternary_expression":
        return { either: [term("consequence"), term("alternative")] };
      case "field_expression":
      case "field_access":
        return node.field("field")?.text === "length"
          ? this.#length(node.only)
          : elementOf(this.#term(node.only), "other");
      default:
        return "other";
    }
  }

  #termOfCall({ receiver, name, given }: CallShape): Term {
    const [first] = given;
    if (/^(f?m(in|ax)|static_cast)$/i.test(name))
      return { either: given.map((part) => this.#term(part)) };
    if (/^(size|length|strlen)$/.test(name)) return this.#length(receiver ?? first);
    return receiver && first && /^(at|charAt|get)$/.test(name)
      ? this.#element(receiver, first)
      : "other";
  }

  #element(container: Syntax, index: Syntax): Term {
    return elementOf(this.#term(container), this.#term(index));
  }

  #length(container: Syntax | undefined): Term {
    const length = container && this.#reader.variableOf(container);
    return length === undefined ? "other" : { length };
  }
}
