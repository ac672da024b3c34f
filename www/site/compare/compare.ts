/** `#view=compare`: solvers race on one array, by one clock that counts work. */
import { solver } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { FEWEST_LANES, MOST_LANES, Race } from "../../exercises/index.js";
import type { Fields } from "../address.js";
import { generator } from "../array/generator.js";
import { ArrayInput } from "../array/input.js";
import { ShownArray } from "../array/shown.js";
import { generated } from "../array/source.js";
import type { Link } from "../link.js";
import { Presenter } from "../present/presenter.js";
import { readSolvers, solverButtons } from "../problems.js";
import { follow } from "../reactive.js";
import { type Shareable, View } from "../view.js";
import { Growth } from "./growth.js";

export class CompareView extends View {
  override readonly array: ShownArray;
  readonly #input: ArrayInput;
  readonly #race = new Race();
  readonly #growth = new Growth();
  readonly #presenter = new Presenter(this, {
    height: () => 140 + 195 * this.algorithms.length,
    focus: () => this.focusPicture(),
  });
  @state() private algorithms: string[];
  /** Why the last choice of solver did more, or less, than was asked. */
  @state() private notice: string | undefined;

  constructor(link: Link) {
    super(link);
    this.algorithms = readSolvers(link, ["dp", "bfs"], FEWEST_LANES, MOST_LANES, "two or three");
    const trap = generated({ pattern: "descending", n: 30, seed: 1 });
    this.array = new ShownArray(link, trap);
    this.#input = new ArrayInput(this.array, (isNewArray) => isNewArray && this.#line(0), false);
    follow(this, this.array, this.#race);
    this.#line(link.count("work", 0));
  }

  fields(): Fields {
    return {
      view: "compare",
      algorithms: this.algorithms.join(),
      ...this.array.fields,
      work: this.#race.work,
    };
  }

  override shareable(): Shareable {
    const attributes = { algorithms: this.algorithms.join(), work: this.#race.work || undefined };
    const title = this.algorithms.map((id) => solver(id).name).join(" against ");
    const height = 130 + 180 * this.algorithms.length;
    return { embed: { element: "race", title, height, attributes, nums: this.array.source.nums } };
  }

  override present(): void {
    this.#presenter.start();
  }

  override pause(): void {
    this.#race.pause();
  }

  override focusPicture(): void {
    this.#race.element.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    this.#race.handleKey(event);
  }

  /** Lines the solvers up on the current array. */
  #line(work: number): void {
    const [{ nums, recipe }, { algorithms }] = [this.array.source, this];
    Object.assign(this.#race.element, { nums, algorithms, work });
    this.#growth.plot(algorithms, recipe);
    this.notice = undefined;
  }

  #choose(id: string): void {
    const others = this.algorithms.filter((other) => other !== id);
    if (others.length < FEWEST_LANES) {
      this.notice = `A race needs two solvers. Add another before you drop ${solver(id).name}.`;
      return;
    }
    const chosen = this.algorithms.includes(id) ? others : [...others, id];
    const displaced = chosen.length > MOST_LANES ? chosen.shift() : undefined;
    this.algorithms = chosen;
    this.#line(0);
    this.notice =
      displaced && `A race has room for three, so ${solver(displaced).name} has left it.`;
  }

  protected override render(): TemplateResult {
    const { source, entry } = this.array;
    return html`<h1 class="unseen">Compare solvers</h1>
      ${this.linkComplaints()}
      <div class="toolbar">
        ${solverButtons(this.algorithms, (id) => this.#choose(id))}${this.#input}${this.#presenter.template()}
      </div>
      ${this.notice ? html`<p class="note" role="status">${this.notice}</p>` : nothing}
      <div class="screen ${entry.refused ? "stale" : ""}">
        ${this.#race.element}
        ${entry.refused ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
      </div>
      ${generator(source.recipe, source.nums.length, (recipe) => this.#input.generate(recipe))}
      ${this.#growth}`;
  }
}

customElements.define("site-compare", CompareView);
