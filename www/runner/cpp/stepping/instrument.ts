/** Rewrites the functions of a file so that they call the hooks of `judge/trace.h`. */
import type { SiteKind } from "#generated/glue.js";
import type { Argument } from "../../sandbox/protocol.js";
import { Description } from "../../tree/description.js";
import { type Syntax, withoutParentheses } from "../../tree/syntax.js";
import type { Dialect } from "../compiler/commands.js";
import { SELF, variablesIn } from "../driver.js";
import type { Entry } from "../outline.js";
import {
  type Declared,
  callOf,
  declaredBy,
  declaredIn,
  hasWord,
  isClass,
  subscriptOf,
} from "../syntax.js";
import { Effects } from "./effects.js";
import type { Tracing } from "./plan.js";
import { type Binding, Scopes } from "./scopes.js";

interface Place {
  routine?: number;
  /** How a variable for its result is declared, unless it has none. */
  result?: string;
  loops: number;
}

const LOGICAL = /^([<>]=?|[=!]=|&&|\|\||!)$/;
const hooksOf = (bindings: Binding[]): string => bindings.map(({ hook }) => hook).join(" ");
const nameOf = (definition: Syntax): string =>
  declaredBy(definition.field("declarator")).names.join().replace(/.*::/, "");
const isBreakable = ({ type }: Syntax): boolean => /^(for|while|do|switch)_/.test(type);

export class Instrumenter {
  readonly #description: Description = new Description({
    callOf,
    subscriptOf,
    variableOf: (node) => this.#scopes.variableOf(node),
  });
  readonly #scopes = new Scopes(this.#description);
  readonly #effects: Effects;
  readonly #root: Syntax;
  readonly #entry: Entry;
  readonly #dialect: Dialect;
  readonly #class: Syntax | undefined;
  #entryRoutine = -1;
  #place: Place = { loops: 0 };

  constructor(root: Syntax, entry: Entry, dialect: Dialect) {
    [this.#root, this.#entry, this.#dialect] = [root, entry, dialect];
    const all = root.descendants();
    const owner = entry.owner.replace(/.*::/, "");
    this.#class = all.find(
      (node) => isClass(node) && node.field("body") && node.field("name")?.text === owner,
    );
    const isOwn = (node: Syntax): boolean =>
      node.type === "function_definition" || node.field("value")?.type === "lambda_expression";
    this.#effects = new Effects(
      (node) => this.#scopes.variableOf(node),
      new Set(all.filter(isOwn).map(nameOf)),
    );
  }

  /** `opening` tells the tracer of the globals and the fields. */
  run(given: Argument[]): { text: string; opening: string; tracing: Tracing } {
    const [scopes, body] = [this.#scopes, this.#class?.field("body")];
    const shared = [
      ...variablesIn(this.#root).flatMap((at) =>
        scopes.declare(at, undefined, this.#dialect === "c" ? "" : "::"),
      ),
      ...(body ? variablesIn(body) : []).flatMap((at) =>
        scopes.declare(at, undefined, `${SELF}->`, scopes.fields),
      ),
    ];
    const text = this.#print(this.#root);
    const program = this.#description.program(this.#entryRoutine, given);
    const tracing = {
      program,
      sites: this.#effects.finish(program.sites.length),
      subscripts: this.#effects.subscripts,
      aliases: scopes.aliases,
      input: program.functions[this.#entryRoutine]?.parameters[given.indexOf("nums")],
    };
    return { text, opening: hooksOf(shared), tracing };
  }

  #print(node: Syntax): string {
    const isInside = this.#place.routine !== undefined;
    if (node.type === "function_definition") return this.#definition(node);
    if (node.type === "lambda_expression" && isInside) return this.#lambda(node);
    const [text, subscript] = [
      node.spliced((child) => this.#print(child)),
      this.#effects.keys.get(node),
    ];
    return subscript === undefined ? text : `JUMP_KEY(${subscript}, ${text})`;
  }

  #definition(node: Syntax): string {
    const { names, prefix, parameters } = declaredBy(node.field("declarator"));
    const type = node.field("type");
    const isSpecial =
      !type || hasWord(node, /^const(expr|eval)$/) || names.join().includes("operator");
    if (isSpecial || !parameters || node.field("body")?.type !== "compound_statement")
      return node.text;
    const trailing = parameters.parent?.part("trailing_return_type")?.only.text;
    const result = trailing ?? `${hasWord(node, /^const$/) ? "const " : ""}${type.text} ${prefix}`;
    const owner = node.closest(isClass)?.field("name")?.text ?? names.join().split("::").at(-2);
    const isMethod = owner !== undefined && owner === this.#class?.field("name")?.text;
    return this.#scopes.within(
      () => this.#function(node, nameOf(node), parameters, result),
      isMethod ? this.#scopes.fields : undefined,
    );
  }

  #lambda(node: Syntax): string {
    const head = node.field("declarator");
    const name = node.role === "value" && node.parent ? nameOf(node.parent) : "";
    const returnsValue = node
      .need("body")
      .descendants(({ type }) => type !== "lambda_expression")
      .some(({ type, children }) => type === "return_statement" && children.length > 0);
    const result =
      head?.part("trailing_return_type")?.only.text ?? (returnsValue ? "auto" : "void");
    return this.#scopes.within(() => this.#function(node, name, head?.field("parameters"), result));
  }

  #function(node: Syntax, name: string, list: Syntax | undefined, result: string): string {
    const [outer, body] = [this.#place, node.need("body")];
    const parameters: number[] = [];
    const routine = this.#description.functions.push({ name, parameters }) - 1;
    if (node === this.#entry.node) this.#entryRoutine = routine;
    const isVoid = result.trim() === "void";
    this.#place = { routine, result: isVoid ? undefined : result, loops: 0 };

    const bindings = (list?.children ?? []).flatMap((parameter) => {
      const declared = declaredBy(parameter.field("declarator"));
      // A parameter that is written as an array is a pointer.
      const prefix = declared.dimensions > 0 ? "*" : declared.prefix;
      return this.#scopes.declare({ ...declared, prefix, dimensions: 0 }, routine);
    });
    parameters.push(...bindings.map(({ variable }) => variable));
    const site = this.#open("call", (node.field("declarator") ?? node).line);
    this.#effects.planOf(site).copies = parameters.filter(
      (at) => !this.#scopes.aliases.includes(at),
    );
    const statements = body.children.map((statement) => this.#statement(statement)).join("\n");
    const ending = isVoid ? `jump_leave(${this.#open("return", body.lastLine)}, 0, 0);` : "";
    this.#place = outer;
    const printed = `{ jump_enter(${routine}); ${hooksOf(bindings)} jump_step(${site});\n${statements}\n${ending} }`;
    return node.spliced((child) => (child === body ? printed : child.text));
  }

  #open(kind: SiteKind, line: number, quoted = ""): number {
    return this.#description.addSite(
      kind,
      line,
      quoted,
      this.#scopes.visible,
      this.#place.loops > 0,
    );
  }

  #expression(site: number, node: Syntax, isAside = false): string {
    this.#description.read(site, node, isAside);
    this.#effects.read(site, node);
    return this.#print(node);
  }

  #test(site: number, condition: Syntax | undefined): string {
    if (!condition) return `jump_test(${site}, true, true)`;
    // In C these give an int, but nobody thinks of it as one.
    const isLogical = LOGICAL.test(withoutParentheses(condition).field("operator")?.text ?? "");
    const printed = this.#expression(site, condition);
    return isLogical ? `jump_test(${site}, (${printed}), true)` : `JUMP_TEST(${site}, ${printed})`;
  }

  /** `vector<int> dp(n)` reads like a function that takes an `n`. */
  #isVariable({ parameters }: Declared): boolean {
    const isValue = (part: Syntax): boolean =>
      this.#scopes.named(part.field("type")?.text ?? "") !== undefined ||
      /^[A-Z_]+$/.test(part.text);
    return !parameters || parameters.children.some(isValue);
  }

  /** `open` gives its site, once its variables are in scope. */
  #declaration(node: Syntax, open: () => number, isAside = false): [code: string, site: number] {
    const declared = declaredIn(node).filter((at) => this.#isVariable(at));
    const isStatic = hasWord(node, /^static$/);
    const owner = isStatic ? undefined : this.#place.routine;
    const bound = declared.map((at) => ({
      value: at.value,
      bindings: this.#scopes.declare(at, owner),
    }));
    const site = open();
    for (const { value, bindings } of bound) {
      const [first, second] = bindings;
      const source =
        value?.type === "argument_list" && value.children.length === 1 ? value.only : value;
      if (value) this.#description.read(site, value, isAside);
      if (value && !isStatic) this.#effects.read(site, value);
      if (second && source)
        for (const { variable } of bindings) this.#description.noteItem(site, variable, source);
      if (!first || second) continue;
      this.#description.noteDeclaration(site, first.variable, source);
      if (source && this.#scopes.variableOf(source) !== undefined)
        this.#effects.planOf(site).copies.push(first.variable);
      this.#effects.planOf(site).assigns.push(first.variable);
    }
    return [`${this.#print(node)} ${hooksOf(bound.flatMap(({ bindings }) => bindings))}`, site];
  }

  #block(node: Syntax, opening = ""): string {
    return this.#scopes.within(() => `{ ${opening} ${this.#statement(node)} }`);
  }

  #loopBody(node: Syntax, opening?: string): string {
    this.#place.loops++;
    const printed = this.#block(node.need("body"), opening);
    this.#place.loops--;
    return printed;
  }

  #for(node: Syntax): string {
    const [start, condition, update] = ["initializer", "condition", "update"].map((role) =>
      node.field(role),
    );
    const open = (): number => this.#open("loop", node.line, condition?.text);
    const [before, site] =
      start?.type === "declaration" ? this.#declaration(start, open, true) : ["", open()];
    const assigned = start && !before ? `${this.#expression(site, start, true)};` : "";
    const head = `${this.#test(site, condition)}; ${update ? this.#expression(site, update, true) : ""}`;
    // Its first step and its later ones are one site, and only what has changed is reported.
    Object.assign(this.#effects.planOf(site), { assigns: [], copies: [] });
    return `{ ${before}${assigned} for (; ${head}) ${this.#loopBody(node)} }`;
  }

  #forEach(node: Syntax): string {
    const [items, flag, count] = [
      node.need("right"),
      `jump_broke_${node.start}`,
      `jump_count_${node.start}`,
    ];
    const container = this.#scopes.variableOf(items);
    const last = this.#open("pass", node.line, items.text);
    const bindings = this.#scopes.declare(
      declaredBy(node.field("declarator")),
      this.#place.routine,
    );
    const site = this.#open("pass", node.line, items.text);
    for (const { variable } of bindings) this.#description.noteItem(site, variable, items);
    const subscript =
      container !== undefined &&
      this.#effects.addSubscript({
        variable: container,
        isRead: true,
        isWrite: false,
        isPosition: true,
      });
    const opening = `${subscript === false ? "" : `jump_key(${subscript}, ${count}++);`} ${hooksOf(bindings)} jump_step(${site});`;
    const loop = node.spliced((child) =>
      child.role === "body" ? this.#loopBody(node, opening) : child.text,
    );
    return `{ jump_int ${flag} = 0, ${count} = 0; ${loop} if (!${flag}) jump_test(${last}, false, true); }`;
  }

  #if(node: Syntax): string {
    const clause = node.need("condition");
    const [start, condition] = [clause.field("initializer")?.only, clause.need("value")];
    if (node.part("constexpr") || condition.type === "declaration") return this.#inside(node);
    const before = start ? this.#statement(start) : "";
    const test = this.#test(this.#open("test", node.line, condition.text), condition);
    const [then, otherwise] = [node.need("consequence"), node.field("alternative")?.only];
    return `{ ${before} if (${test}) ${this.#block(then)} ${otherwise ? `else ${this.#block(otherwise)}` : ""} }`;
  }

  #return(node: Syntax): string {
    const [site, [value], { result }] = [
      this.#open("return", node.line, node.text),
      node.children,
      this.#place,
    ];
    const printed = value ? this.#expression(site, value) : "";
    return result
      ? `{ ${result} jump_result = ${printed.startsWith("{") ? printed : `(${printed})`}; JUMP_LEAVE(${site}, jump_result); return jump_result; }`
      : `{ ${printed}; jump_leave(${site}, 0, 0); return; }`;
  }

  /** For a statement that is no step itself, but holds some that are. */
  #inside(node: Syntax): string {
    return node.spliced((child) => {
      if (/^(consequence|body)$/.test(child.role ?? "") && node.type !== "switch_statement")
        return this.#block(child);
      if (child.type === "else_clause") return `else ${this.#block(child.only)}`;
      return /_statement$|_loop$|^declaration$|^catch_clause$/.test(child.type)
        ? `${this.#statement(child)}`
        : child.text;
    });
  }

  #statement(node: Syntax): string {
    const open = (): number => this.#open("statement", node.line, node.text);
    switch (node.type) {
      case "compound_statement":
        return this.#scopes.within(
          () => `{\n${node.children.map((child) => this.#statement(child)).join("\n")}\n}`,
        );
      case "declaration": {
        if (declaredIn(node).every(({ value }) => value?.type === "lambda_expression"))
          return this.#print(node);
        const [code, site] = this.#declaration(node, open);
        return `${code} jump_step(${site});`;
      }
      case "expression_statement": {
        if (node.children.length === 0) return ";";
        const site = open();
        return `{ ${this.#expression(site, node.only)}; jump_step(${site}); }`;
      }
      case "break_statement": {
        const loop = node.closest(isBreakable);
        const flag = loop?.type === "for_range_loop" ? `jump_broke_${loop.start} = 1;` : "";
        return `{ jump_step(${open()}); ${flag} break; }`;
      }
      case "continue_statement":
      case "goto_statement":
        return `{ jump_step(${open()}); ${node.text} }`;
      case "return_statement":
        return this.#return(node);
      case "if_statement":
        return this.#scopes.within(() => this.#if(node));
      case "for_statement":
        return this.#scopes.within(() => this.#for(node));
      case "for_range_loop":
        return this.#scopes.within(() => this.#forEach(node));
      case "while_statement":
      case "do_statement": {
        const clause = node.need("condition");
        const condition = clause.field("value") ?? clause.only;
        if (condition.type === "declaration") return this.#inside(node);
        const quoted = /^(true|1)$/.test(condition.text) ? "" : condition.text;
        const test = this.#test(this.#open("loop", condition.line, quoted), condition);
        const body = this.#loopBody(node);
        return node.type === "do_statement"
          ? `do ${body} while (${test});`
          : `while (${test}) ${body}`;
      }
      default:
        return /_statement$|^catch_clause$/.test(node.type)
          ? this.#inside(node)
          : `\n${node.text}${isClass(node) ? ";" : ""}\n`;
    }
  }
}
