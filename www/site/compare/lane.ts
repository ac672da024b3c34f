/** One solver's column in the race: its counter, the shape of its work, and its player. */
import { type RawSolution, type Solver, type WorkRow, workRows } from "#generated/glue.js";
import { type ReactiveControllerHost, type TemplateResult, html, nothing } from "lit";
import { grouped } from "../../common/index.js";
import { Player } from "../../player/index.js";
import { solvers } from "../../solvers/index.js";
import { belongsToControl } from "../../widgets/index.js";
import { answerText, problemOf, sizeRefusal } from "../problems.js";
import { State } from "../reactive.js";
import { MOST_ROWS, footprint } from "./footprint.js";

interface Finish {
  result: RawSolution;
  totalWork: number;
  rows: WorkRow[];
}

export class Lane {
  readonly solver: Solver;
  readonly ready: Promise<void>;
  readonly refusal: string | undefined;

  readonly #size: number;
  readonly #player = new Player(solvers);
  readonly #finish: State<Finish | undefined>;

  constructor(host: ReactiveControllerHost, solver: Solver, nums: Uint32Array) {
    this.solver = solver;
    this.#size = nums.length;
    this.#finish = new State<Finish | undefined>(host, undefined);
    this.refusal = sizeRefusal(solver.id, nums.length);
    this.ready = this.refusal ? Promise.resolve() : this.#load(nums);
    // The race's clock drives the player, so its own keys must not.
    const { element } = this.#player;
    element.addEventListener("keydown", (event) => this.#passOn(event), { capture: true });
  }

  get result(): RawSolution | undefined {
    return this.#finish.value?.result;
  }

  get preparing(): boolean {
    return !this.refusal && !this.result;
  }

  get totalWork(): number {
    return this.#finish.value?.totalWork ?? 0;
  }

  get #rows(): WorkRow[] {
    return this.#finish.value?.rows ?? [];
  }

  async #load(nums: Uint32Array): Promise<void> {
    const [{ element }, algorithm] = [this.#player, this.solver.id];
    await Object.assign(element, { panels: "array", nums, algorithm }).ready;
    if (!this.#player.run) return;
    const { totalWork, trace } = this.#player.run;
    const rows = workRows(algorithm, nums, totalWork, MOST_ROWS);
    this.#finish.value = { result: trace.result(), totalWork, rows };
  }

  #passOn(event: KeyboardEvent): void {
    if (belongsToControl(event)) return;
    event.stopPropagation();
    if (!document.body.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }

  /** Brings the player to where the race's clock stands. */
  follow(clock: number): void {
    const { run, element } = this.#player;
    if (!run || !this.result) return;
    const step = clock === 0 ? 0 : run.trace.stepAtWork(Math.min(clock, this.totalWork));
    if (step !== element.step) element.step = step;
  }

  template(clock: number, lanes: Lane[]): TemplateResult {
    const { id, name, cost, workUnit } = this.solver;
    const work = Math.min(clock, this.totalWork);
    const finished = this.result && clock > 0 && work === this.totalWork ? this.result : undefined;
    const mostRows = Math.max(...lanes.map((lane) => (lane.#rows.at(-1)?.row ?? 0) + 1));
    const body = html`<p class="tally">
        <b>${grouped(work)}</b>
        <span>${this.result ? `of ${grouped(this.totalWork)}` : ""} ${workUnit}</span>
      </p>
      ${footprint(this.#rows, this.#size, mostRows, work)} ${this.#player.element}`;
    return html`<section class="card lane" aria-label=${name}>
      <div class="title">
        <h2>${name} <small>${cost}</small></h2>
        ${finished ? html`<p class="finished">${problemOf(id).question} <b>${answerText(finished.answer)}</b></p>` : nothing}
      </div>
      ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : body}
    </section>`;
  }
}
