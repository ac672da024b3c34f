/** A view's array and its field. Each format has its own, so that choosing another problem loses nothing. */
import type { Problem } from "#generated/glue.js";
import type { ReactiveControllerHost } from "lit";
import { hashOf } from "../fields.js";
import { Link } from "../link.js";
import type { SharingView } from "../problem-links.js";
import { follow } from "../reactive.js";
import { arrayChanges, ownArrayOf } from "../work/index.js";
import { ArrayInput } from "./input.js";
import { ShownArray } from "./shown.js";
import { type Source, exampleOf, prepareArray } from "./source.js";

export interface ArrayControllerOptions {
  view: SharingView;
  changed(this: void, isNewArray: boolean): void;
  /** What it shows until there is an array. Without it, that is the problem's first example. */
  example?(this: void, problem: Problem): Source;
}

interface FormatState {
  shown: ShownArray;
  input: ArrayInput;
}

export class ArrayController {
  #current: FormatState;
  #wanted: Problem;
  readonly #states = new Map<number, FormatState>();
  readonly #host: ReactiveControllerHost;
  readonly #options: ArrayControllerOptions;

  constructor(
    host: ReactiveControllerHost,
    link: Link,
    problem: Problem,
    options: ArrayControllerOptions,
  ) {
    [this.#host, this.#options, this.#wanted] = [host, options, problem];
    this.#current = this.#open(link, problem);
  }

  get shown(): ShownArray {
    return this.#current.shown;
  }

  get input(): ArrayInput {
    return this.#current.input;
  }

  /**
   * Resolves to whether it has switched. It hasn't if another problem was asked for meanwhile, or
   * if this one is no longer wanted.
   */
  async switchTo(problem: Problem, isWanted = (): boolean => true): Promise<boolean> {
    this.#wanted = problem;
    const own = ownArrayOf(problem).current?.array ?? {};
    await prepareArray(own);
    if (problem !== this.#wanted || !isWanted()) return false;
    this.#current =
      this.#states.get(problem.format.id) ?? this.#open(new Link(hashOf(own)), problem);
    this.#host.requestUpdate();
    arrayChanges.dispatchEvent(new Event("change"));
    return true;
  }

  #open(link: Link, problem: Problem): FormatState {
    const { view, changed, example = exampleOf } = this.#options;
    const shown = new ShownArray(link, problem, example(problem));
    const state = { shown, input: new ArrayInput(shown, view, changed) };
    follow(this.#host, shown);
    this.#states.set(problem.format.id, state);
    return state;
  }
}
