/** One solver's column in the race: its counter, the shape of its work, and its player. */
import type { RawSolution, Solver, Sweep } from "#engine/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { JumpGame } from "../../player/element.js";
import { belongsToControl } from "../../player/keys.js";
import type { Playback } from "../../player/playback.js";
import { grouped } from "../../player/util.js";
import { QUESTIONS, answerText, sizeRefusal } from "../solvers.js";
import { MOST_ROWS, footprint } from "./footprint.js";

export class Lane {
  readonly solver: Solver;
  readonly ready: Promise<void>;
  readonly refusal: string | undefined;
  sweeps: Sweep[] = [];
  result: RawSolution | undefined;

  readonly #size: number;
  readonly #player = document.createElement("jump-game");
  readonly #playback: Playback = JumpGame.playbackOf(this.#player);

  constructor(solver: Solver, nums: Uint32Array, loaded: () => void) {
    this.solver = solver;
    this.#size = nums.length;
    this.refusal = sizeRefusal(solver.id, nums.length);
    this.ready = this.refusal ? Promise.resolve() : this.#load(nums).then(loaded);
    // The race's clock drives the player, so its own keys must not.
    this.#player.addEventListener("keydown", (event) => this.#passOn(event), { capture: true });
  }

  get preparing(): boolean {
    return !this.refusal && !this.result;
  }

  get totalWork(): number {
    return this.result ? (this.#playback.reel?.totalWork ?? 0) : 0;
  }

  async #load(nums: Uint32Array): Promise<void> {
    Object.assign(this.#player, { panels: "array", nums, algorithm: this.solver.id });
    await this.#player.ready;
    this.sweeps = this.#playback.run?.footprint(MOST_ROWS) ?? [];
    this.result = this.#playback.run?.result();
  }

  #passOn(event: KeyboardEvent): void {
    if (belongsToControl(event)) return;
    event.stopPropagation();
    if (!document.body.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }

  /** Brings the player to where the race's clock stands. */
  follow(clock: number): void {
    const { run } = this.#playback;
    if (!run || !this.result) return;
    const step = clock === 0 ? 0 : run.stepAtWork(Math.min(clock, this.totalWork));
    if (step !== this.#playback.step) this.#playback.seek(step);
  }

  template(clock: number, lanes: Lane[]): TemplateResult {
    const { name, cost, workUnit, problem } = this.solver;
    const work = Math.min(clock, this.totalWork);
    const finished = this.result && clock > 0 && work === this.totalWork ? this.result : undefined;
    const rows = Math.max(...lanes.map(({ sweeps }) => (sweeps.at(-1)?.row ?? 0) + 1));
    const body = html`<p class="tally">
        <b>${grouped(work)}</b>
        <span>${this.result ? `of ${grouped(this.totalWork)}` : ""} ${workUnit}</span>
      </p>
      ${footprint(this.sweeps, this.#size, rows, work)} ${this.#player}`;
    return html`<section class="card lane" aria-label=${name}>
      <div class="title">
        <h2>${name} <small>${cost}</small></h2>
        ${finished ? html`<p class="finished">${QUESTIONS[problem]} <b>${answerText(finished.answer)}</b></p>` : nothing}
      </div>
      ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : body}
    </section>`;
  }
}
