/** `<jump-race>`: solvers on one array, one above another, by one clock that counts work. */
import { type TemplateResult, nothing } from "lit/html.js";
import {
  DEFAULT_INPUT,
  Transport,
  controls,
  handleKey,
  params,
  readWhole,
} from "../../player/index.js";
import { WHOLE_RUN, html } from "../../widgets/index.js";
import { Figure } from "../figure.js";
import { agreement } from "./agreement.js";
import { Lane } from "./lane.js";
import { type RaceRun, idsIn, layoutOfLane, races } from "./run.js";

const DEFAULT_SOLVERS = "dp,bfs";

export class Race extends Figure<RaceRun> {
  static readonly tag = "jump-race";
  static readonly attributes = ["nums", "algorithms", "params", "work", "theme"];

  /** Unset where the page around it has fields for them. */
  showsParams = true;

  readonly #transport = new Transport(() => races);
  readonly #lanes: Lane[] = [];
  protected readonly loader = this.#transport.loader;
  protected readonly errors = this.#transport.errors;

  constructor() {
    super(Race.tag);
    const transport = this.#transport;
    transport.load({ algorithm: DEFAULT_SOLVERS });
    transport.choosePace(WHOLE_RUN);
    transport.watchers.add(() => this.changed());
    transport.emit = (type, detail) => type === "jump-error" && this.emit(type, detail);
  }

  /** The tick that is shown, or will be once the input on its way is ready. */
  get work(): number {
    return this.#transport.nextShown;
  }

  /** The race of the latest input, once it is ready. */
  get run(): RaceRun | undefined {
    return this.loader.busy || this.errors.has("input") ? undefined : this.loader.readable;
  }

  pause(): void {
    this.#transport.pause();
  }

  handleKey(event: KeyboardEvent): void {
    handleKey(event, this.#transport);
  }

  override get(name: string): unknown {
    if (name === "work") return this.#transport.step;
    return name === "algorithms" ? idsIn(this.loader.input.algorithm) : super.get(name);
  }

  protected apply(name: string, value: unknown): void {
    if (name === "work") this.#transport.setStep(readWhole(name, value ?? 0));
    else if (name === "nums" || name === "params")
      this.#transport.load({ [name]: value ?? DEFAULT_INPUT[name] });
    else this.#transport.load({ algorithm: idsIn(value ?? DEFAULT_SOLVERS).join() });
  }

  protected override visibilityChanged(isSeen: boolean): void {
    this.#transport.setSeen(isSeen);
  }

  protected override release(): void {
    super.release();
    this.pause();
  }

  protected template(race: RaceRun, width: number): TemplateResult {
    const { step: tick } = this.#transport;
    const layout = layoutOfLane(race, width);
    const lanes = race.lanes.map((entrant, index) =>
      (this.#lanes[index] ??= new Lane()).template(entrant, race, tick, layout),
    );
    this.measure("digits", String(race.length).length);
    return html`<div class="card race">
      ${this.showsParams ? params(race.params) : nothing}
      <div
        class="lanes"
        role="group"
        tabindex="0"
        aria-label="Race on ${race.nums.length} cells. Arrow keys step."
      >
        ${lanes}
      </div>
      <p class="outcome" aria-live="polite">${agreement(race.racers, tick)}</p>
      ${controls(this.#transport, race.chapterName(tick), "play")}
    </div>`;
  }
}
