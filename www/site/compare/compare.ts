/** `#view=compare`: solvers race on one array, by one clock that counts work. */
import { solver } from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { clamp, consume, grouped, hasModifier } from "../../common/index.js";
import {
  Clock,
  belongsToControl,
  directionOf,
  icon,
  speedAt,
  speedSelect,
  wholeRunSpeed,
} from "../../widgets/index.js";
import type { Fields } from "../address.js";
import { generator } from "../array/generator.js";
import { ArrayInput } from "../array/input.js";
import { ShownArray } from "../array/shown.js";
import { generated } from "../array/source.js";
import type { Link } from "../link.js";
import { solverButtons, solverIds } from "../problems.js";
import { follow } from "../reactive.js";
import { View, valueOf } from "../view.js";
import { agreement } from "./agreement.js";
import { Growth } from "./growth.js";
import { Lane } from "./lane.js";

const DEFAULT_SOLVERS = ["dp", "bfs"];
const [FEWEST_LANES, MOST_LANES] = [2, 3];

function readSolvers(link: Link): string[] {
  const ids = [...new Set(link.text("algorithms")?.split(",") ?? DEFAULT_SOLVERS)];
  const known = ids.every((id) => solverIds().includes(id));
  if (known && ids.length >= FEWEST_LANES && ids.length <= MOST_LANES) return ids;
  link.complain("algorithms", `two or three of ${solverIds().join(", ")}`);
  return DEFAULT_SOLVERS;
}

export class CompareView extends View {
  override readonly array: ShownArray;
  readonly #input: ArrayInput;
  readonly #growth = new Growth();
  readonly #clock = new Clock(
    () => this.#speed,
    (units) => this.#goTo(this.work + units, this.playing),
  );
  @state() private algorithms: string[];
  @state() private lanes: Lane[] = [];
  @state() private work: number;
  @state() private playing = false;
  @state() private pace: number | undefined;
  /** Why the last choice of solver did more, or less, than was asked. */
  @state() private notice: string | undefined;

  constructor(link: Link) {
    super(link);
    this.algorithms = readSolvers(link);
    this.work = link.count("work", 0);
    const trap = generated({ pattern: "descending", n: 30, seed: 1 });
    this.array = new ShownArray(link, trap);
    this.#input = new ArrayInput(this.array, (isNewArray) => isNewArray && this.#restart(), false);
    follow(this, this.array);
    this.#line();
  }

  fields(): Fields {
    return {
      view: "compare",
      algorithms: this.algorithms.join(),
      ...this.array.fields,
      work: this.work,
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#clock.run(false);
  }

  override pause(): void {
    if (this.playing) this.#goTo(this.work);
  }

  override focusPicture(): void {
    this.closest("main")?.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    if (belongsToControl(event) || hasModifier(event)) return;
    const direction = event.key.startsWith("Arrow") && directionOf(event);
    if (direction) this.#goTo(this.work + direction);
    else if (event.key === "Home") this.#goTo(0);
    else if (event.key === "End") this.#goTo(this.#total);
    else if (event.key === " ") this.#toggle();
    else return;
    consume(event);
  }

  get #total(): number {
    return Math.max(1, ...this.lanes.map((lane) => lane.totalWork));
  }

  get #speed(): number {
    return this.pace ? speedAt(this.pace, this.#total) : (wholeRunSpeed(this.#total) ?? 4);
  }

  /** Lines the solvers up on the current array. */
  #line(): void {
    const { nums, recipe } = this.array.source;
    const lanes = this.algorithms.map((id) => new Lane(this, solver(id), nums));
    this.lanes = lanes;
    this.#growth.plot(this.algorithms, recipe);
    void Promise.all(lanes.map((lane) => lane.ready)).then(() => {
      if (lanes !== this.lanes) return;
      this.work = Math.min(this.work, this.#total);
    });
  }

  #restart(): void {
    this.pace = undefined;
    this.#line();
    this.#goTo(0);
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
    this.#restart();
    this.notice =
      displaced && `A race has room for three, so ${solver(displaced).name} has left it.`;
  }

  #goTo(work: number, playing = false): void {
    const preparing = this.lanes.some((lane) => lane.preparing);
    this.work = preparing ? 0 : clamp(work, 0, this.#total);
    this.playing = playing && this.work < this.#total;
    this.notice = undefined;
    this.#clock.run(this.playing);
  }

  #toggle(): void {
    this.#goTo(this.work === this.#total ? 0 : this.work, !this.playing);
  }

  protected override willUpdate(): void {
    for (const lane of this.lanes) lane.follow(this.work);
  }

  protected override render(): TemplateResult {
    const { source, entry } = this.array;
    const lanes = this.lanes;
    return html`<h1 class="unseen">Compare solvers</h1>
      ${this.linkComplaints()}
      <div class="toolbar">
        ${solverButtons(this.algorithms, (id) => this.#choose(id))}${this.#input}
      </div>
      <div class="screen ${entry.refused ? "stale" : ""}">
        <div class="card race">
          ${this.#clockTemplate()}
          ${generator(source.recipe, source.nums.length, (recipe) => this.#input.generate(recipe))}
          <p class="outcome" aria-live="polite">${this.notice ?? agreement(lanes, this.work)}</p>
        </div>
        <div class="lanes">${lanes.map((lane) => lane.template(this.work, lanes))}</div>
        ${entry.refused ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
      </div>
      ${this.#growth}`;
  }

  #clockTemplate(): TemplateResult {
    const [work, total] = [this.work, this.#total];
    return html`<div class="clock">
      <button aria-disabled=${work === 0} @click=${() => this.#goTo(work - 1)}>
        ${icon("back")}Back
      </button>
      <button class="primary" @click=${() => this.#toggle()}>
        ${icon(this.playing ? "pause" : "play")}${this.playing ? "Pause" : "Play"}
      </button>
      <button aria-disabled=${work === total} @click=${() => this.#goTo(work + 1)}>
        Next${icon("next")}
      </button>
      <input
        type="range"
        aria-label="Work done"
        aria-valuetext="${grouped(work)} of ${grouped(total)}"
        max=${total}
        .value=${live(String(work))}
        @input=${(event: Event) => this.#goTo(Number(valueOf(event)))}
      />
      ${speedSelect(this.#speed, total, (pace) => (this.pace = pace))}
    </div>`;
  }
}

customElements.define("site-compare", CompareView);
