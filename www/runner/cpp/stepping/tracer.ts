/** The hooks that traced C and C++ call. At each step, all that is in scope is read again. */
import type { Events } from "../../tracing/events.js";
import { Hooks } from "../../tracing/hooks.js";
import type { Memory } from "../machine/memory.js";
import { type Held, type Mirror, Mirrors } from "./mirror.js";
import type { SitePlan, Subscript, Tracing } from "./plan.js";
import { type Container, type Extent, type Live, NEVER_SET, Values } from "./values.js";

/** A container that is handed to a call is read whole if it is no longer than this. */
const SHORT = 16;

/** An item that a step has subscripted. */
interface Visit {
  container: Container;
  key: number;
  subscript: Subscript;
}

interface Slot {
  read(): Live;
  held?: Held;
  isDeclared: boolean;
  /** For a reference, the items that it may stand for. */
  origins: Visit[];
}

interface Frame {
  visits: Visit[];
  /** The slots of earlier calls, which this one's variables hide. */
  hidden: Map<number, Slot | undefined>;
}

const newFrame = (): Frame => ({ visits: [], hidden: new Map() });

export class Tracer extends Hooks {
  readonly #tracing: Tracing;
  readonly #values: Values;
  readonly #slots: (Slot | undefined)[] = [];
  readonly #frames = [newFrame()];
  #mirrors = new Mirrors(this);
  #extents: Extent[] = [];
  #input: Mirror | undefined;
  #isInputBound = false;

  constructor(memory: Memory, tracing: Tracing) {
    super();
    [this.#tracing, this.#values] = [tracing, new Values(memory)];
  }

  start(events: Events, nums: number[]): void {
    [this.#input, this.#mirrors] = [{ kind: "list", items: nums.slice() }, new Mirrors(this)];
    this.begin(events, this.#input);
  }

  imports(): WebAssembly.ModuleImports {
    /** Until a run begins, as in the calls that come before it, they do nothing. */
    const during =
      (hook: (...operands: number[]) => void) =>
      (...operands: number[]): void =>
        this.#input && hook(...operands);
    const test = during((site = 0, holds = 1, isBoolean = 1) => {
      this.#catchUp(site);
      this.test(site, isBoolean ? !!holds : holds);
    });
    return {
      ...this.#values.imports(),
      step: test,
      test: (site: number, holds: number, isBoolean: number) => (
        test(site, holds, isBoolean),
        holds
      ),
      enter: during((routine) => {
        this.#frames.push(newFrame());
        this.enter(routine);
      }),
      leave: during((site, address, describer) => this.#return(site, address, describer)),
      key: during((subscript, key) => this.#visit(subscript, key)),
      extent: during((length, stride) => this.#extents.push({ length, stride })),
      declare: during((variable, address, describer) => this.#bind(variable, address, describer)),
    };
  }

  get #frame(): Frame {
    return this.#frames.at(-1) as Frame;
  }

  #bind(variable: number, address: number, describer: number): void {
    const [extents, { hidden, visits }] = [this.#extents.splice(0), this.#frame];
    if (extents[0] && this.#frames.length === 1) this.#values.noteArray(address, extents[0]);
    if (!hidden.has(variable)) hidden.set(variable, this.#slots[variable]);
    this.#slots[variable] = {
      read: () => this.#values.read(address, describer, extents),
      isDeclared: false,
      origins: this.#tracing.aliases.includes(variable) ? visits.slice() : [],
    };
  }

  #visit(id: number, key: number): void {
    const [subscript, { visits }] = [this.#tracing.subscripts[id] as Subscript, this.#frame];
    const outer = this.#tracing.subscripts[subscript.outer ?? -1];
    const through = visits.findLast((visit) => visit.subscript === outer);
    const container = outer
      ? through?.container.item(through.key)
      : this.#slots[subscript.variable]?.read();
    if (typeof container !== "object" || (subscript.isPosition && container.kind !== "list"))
      return;
    // A write that is about to crash is shown as a read, which draws its index.
    if (subscript.isRead || (container.kind === "list" && !(key >= 0 && key < container.length)))
      this.noteRead(this.#mirrors.hold(container) as Mirror, key);
    visits.push({ container, key, subscript });
  }

  #return(site: number, address: number, describer: number): void {
    this.#catchUp(site);
    const result = describer
      ? this.#mirrors.hold(this.#values.read(address, describer), true)
      : undefined;
    for (const [variable, slot] of this.#frames.pop()?.hidden ?? []) this.#slots[variable] = slot;
    this.leave(site, result ?? (describer ? "…" : "nothing"));
  }

  #catchUp(site: number): void {
    const plan = this.#tracing.sites[site] as SitePlan;
    for (const { container, key, subscript } of this.#frame.visits.splice(0))
      this.#mirrors.reconcileItem(container, key, subscript.isWrite, subscript.change);
    for (const variable of this.#tracing.program.sites[site]?.sees ?? []) {
      const slot = this.#slots[variable];
      if (slot) this.#report(variable, slot, plan);
    }
  }

  #report(variable: number, slot: Slot, plan: SitePlan): void {
    const [mirrors, live] = [this.#mirrors, slot.read()];
    const isAssigned = plan.assigns.includes(variable);
    if (typeof live === "object" && !this.#showsAsInput(variable, live, plan)) {
      const isAlias = this.#tracing.aliases.includes(variable);
      const isDoubtful = plan.isWild || isAssigned || (!slot.isDeclared && live.length <= SHORT);
      if (!slot.isDeclared && !isAlias) mirrors.hold(live, true);
      else mirrors.reconcile(live, isDoubtful ? "any" : plan.changes[variable]);
    }
    const held = live === NEVER_SET ? undefined : mirrors.hold(live);
    if (!slot.isDeclared) {
      this.declare(variable, held);
    } else if (!Object.is(held, slot.held) || (isAssigned && typeof live !== "object")) {
      this.set(variable, held);
      for (const { container, key } of slot.origins) mirrors.reconcileItem(container, key, false);
    }
    [slot.held, slot.isDeclared] = [held, true];
  }

  /** The array is the array still, however many copies of it are made. */
  #showsAsInput(variable: number, live: Container, { copies }: SitePlan): boolean {
    const isFirst = variable === this.#tracing.input && !this.#isInputBound;
    this.#isInputBound ||= isFirst;
    return (
      (isFirst || copies.includes(variable)) && this.#mirrors.alias(live, this.#input as Mirror)
    );
  }
}
