/** The calls that a traced script makes to `runtime/tracer.ts`. Untraced, each gives its code back as it was. */
import type { SiteKind } from "#generated/glue.js";
import { HOOKS } from "../../tracing/hooks.js";
import { Description } from "../../tree/description.js";
import type { Syntax } from "../../tree/syntax.js";
import type { Frame, Local, Scope } from "./scope.js";
import type { Field, Type } from "./types/model.js";

export interface Site {
  /** Unless it `isAside`, the expression's variables are the site's. It must have been translated. */
  read(expression: Syntax, isAside?: boolean): void;
  noteDeclaration(local: Local, value: Syntax | undefined): void;
  noteItem(local: Local, items: Syntax): void;
  /** An expression, or nothing. */
  step: string;
  test(code: string): string;
  leave(code: string): string;
}

const SILENT: Site = {
  ...{ read() {}, noteDeclaration() {}, noteItem() {} },
  ...{ step: "", test: (code) => code, leave: (code) => code },
};

/** The variable that holds the number of the call under way. */
const CALL = "call";

export const isTraced = ({ frame }: Scope): boolean => frame.routine !== undefined;
export const resumed = (scope: Scope): string =>
  isTraced(scope) ? `${HOOKS}.resume(${CALL});` : "";

export function reported(
  hook: "declared" | "assigned",
  variable: number | undefined,
  type: Type,
  code: string,
): string {
  return variable === undefined
    ? code
    : `${HOOKS}.${hook}(${variable}, ${code}, ${type === "char"})`;
}

export const declared = (local: Local, code: string): string =>
  reported("declared", local.variable, local.type, code);

export class Steps {
  /** What names in the code mean. */
  readonly variables = new Map<Syntax, number | undefined>();
  /** The fields that are shown as variables. */
  readonly fields = new Map<Field, number>();
  readonly routines = new Map<Syntax, number>();
  readonly description = new Description({
    variableOf: (node) => this.variables.get(node),
    subscriptOf: (node) =>
      node.type === "array_access" ? [node.need("array"), node.need("index")] : undefined,
    callOf: (node) =>
      node.type === "method_invocation"
        ? {
            receiver: node.field("object"),
            name: node.need("name").text,
            given: node.need("arguments").children,
          }
        : undefined,
  });
  readonly #isOn: boolean;

  constructor(isOn: boolean) {
    this.#isOn = isOn;
  }

  addField(field: Field): void {
    if (this.#isOn) this.fields.set(field, this.description.addVariable(field.name, undefined));
  }

  addLocal(name: string, { routine }: Frame): number | undefined {
    return routine === undefined ? undefined : this.description.addVariable(name, routine);
  }

  /** Comes before its parameters are declared. */
  addRoutine(node: Syntax, name: string, frame: Frame): void {
    if (!this.#isOn) return;
    frame.routine = this.description.functions.push({ name, parameters: [] }) - 1;
    this.routines.set(node, frame.routine);
  }

  /** The statements with which a function begins. */
  enter(scope: Scope, line: number): string {
    const [{ routine }, parameters] = [scope.frame, [...scope.locals.values()]];
    if (routine === undefined) return "";
    this.description.functions[routine]?.parameters.push(
      ...parameters.flatMap(({ variable }) => variable ?? []),
    );
    const declarations = parameters.map((local) => `${declared(local, local.js)};`).join("");
    return `const ${CALL} = ${HOOKS}.enter(${routine}); ${declarations} ${this.open(scope, "call", line).step};`;
  }

  open(scope: Scope, kind: SiteKind, line: number, quoted = ""): Site {
    if (!isTraced(scope)) return SILENT;
    const { description } = this;
    const site = description.addSite(kind, line, quoted, this.#visibleIn(scope), scope.isInLoop);
    return {
      read: (expression, isAside) => description.read(site, expression, isAside),
      noteDeclaration: ({ variable }, value) =>
        description.noteDeclaration(site, variable as number, value),
      noteItem: ({ variable }, items) => description.noteItem(site, variable as number, items),
      step: `${HOOKS}.step(${site})`,
      test: (code) => `${HOOKS}.test(${site}, ${code})`,
      leave: (code) => `${HOOKS}.leave(${site}, ${code})`,
    };
  }

  /** Of several with one name, it is the innermost. */
  #visibleIn(scope: Scope): number[] {
    const fields = [...this.fields].map(([{ name }, variable]) => ({ name, variable }));
    const locals = scope.chain.toReversed().flatMap(({ locals }) => [...locals.values()]);
    const byName = new Map([...fields, ...locals].map(({ name, variable }) => [name, variable]));
    return [...byName.values()].flatMap((variable) => variable ?? []);
  }
}
