/** The learner's code in a player, with the right solver on the same array one click away. */
import type { Input } from "#generated/glue.js";
import { type LitElement, type TemplateResult, nothing } from "lit";
import { type ObservedRun, observedSource } from "../../observed/index.js";
import { type NamedInput, Player } from "../../player/index.js";
import { CODE_LANGUAGES, type Solution, type Verdict } from "../../runner/index.js";
import { plainInput, solvers } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { PlayerPresentation } from "../present/player-presentation.js";
import { Presenter } from "../present/presenter.js";
import { State } from "../reactive.js";

const PANELS = "array sentence controls code";

/** An input on which the code fails, and the calls that must come before it. */
export interface FailingCase {
  input: Input;
  earlier: Input[];
}

/** The input on which the cause of a verdict can be watched. */
export function failingCase(verdict: Verdict | undefined): FailingCase | undefined {
  if (!verdict) return undefined;
  if (verdict.kind === "slow") return { input: verdict.example, earlier: [] };
  const failing = "failing" in verdict ? verdict.failing.case : "case" in verdict && verdict.case;
  const earlier = ("leak" in verdict && verdict.leak?.earlier) || [];
  return failing ? { input: failing.input, earlier } : undefined;
}

export class Stepper {
  readonly own: Player<ObservedRun>;
  readonly #right = new Player(solvers);
  readonly #showsOwn: State<boolean>;
  readonly #presenters: Map<Player, Presenter>;
  readonly #failure: FailingCase | undefined;
  readonly #stopper = new AbortController();
  #giving = 0;

  /** `edited` hears of cells that were changed in either picture. */
  constructor(
    host: LitElement,
    solution: Solution,
    failure: FailingCase | undefined,
    edited: (nums: Int32Array) => void,
  ) {
    this.#failure = failure;
    this.own = new Player(
      observedSource(solution, (input) => this.#earlierFor(input), this.#stopper.signal),
    );
    this.#showsOwn = new State(host, true);
    const players: Player[] = [this.own, this.#right];
    this.#presenters = new Map(
      players.map((player) => [
        player,
        new Presenter(host, new PlayerPresentation(host, player, PANELS)),
      ]),
    );
    for (const player of players) {
      Object.assign(player.element, {
        panels: PANELS,
        editable: true,
        code: CODE_LANGUAGES[solution.language].listing,
        algorithm: solution.problem.reference,
      });
      player.watch(() => host.requestUpdate());
      player.element.addEventListener("jump-edit", () => {
        const given = player.run;
        if (!given) return;
        if (player === this.own) this.#giveRight(given);
        else void this.#giveOwn(given);
        edited(given.nums);
      });
    }
  }

  get shown(): Player {
    return this.#showsOwn.value ? this.own : this.#right;
  }

  get isRecording(): boolean {
    return this.own.isPreparing;
  }

  /** After this it records nothing. */
  stop(): void {
    this.#stopper.abort();
  }

  /** Without a step, it opens where the run goes wrong. */
  give(given: NamedInput, step?: number): Promise<void> {
    this.#giveRight(given);
    return this.#giveOwn(given, step);
  }

  markStale(isStale: boolean): void {
    for (const player of this.#presenters.keys()) player.markStale(isStale);
  }

  #giveRight({ nums, params }: NamedInput): void {
    Object.assign(this.#right.element, { nums, params, step: 0 });
  }

  async #giveOwn({ nums, params }: NamedInput, step?: number): Promise<void> {
    const [{ element }, giving] = [this.own, ++this.#giving];
    Object.assign(element, { nums, params, step: step ?? 0 });
    await element.ready;
    if (giving === this.#giving) element.step = step ?? this.own.run?.revealingStep ?? 0;
  }

  #earlierFor({ nums, params }: Input): Input[] | undefined {
    const failure = this.#failure;
    if (!failure?.earlier.length) return undefined;
    const isSame = [failure.input.nums, failure.input.params].join() === [nums, params].join();
    return isSame ? failure.earlier : undefined;
  }

  #show(showsOwn: boolean): void {
    this.shown.element.pause();
    this.#showsOwn.value = showsOwn;
  }

  /** `isOld` says that the code has been edited since. */
  template(isOld: boolean): TemplateResult {
    const showsOwn = this.#showsOwn.value;
    const presenter = this.#presenters.get(this.shown);
    const isAfterEarlier = showsOwn && this.own.run && this.#earlierFor(plainInput(this.own.run));
    const screen = (player: Player): TemplateResult =>
      html`<div class="screen ${player.isStale ? "stale" : ""}" ?hidden=${player !== this.shown}>
        ${player.element}${player.isStale ? html`<p class="badge">Stale: the last good picture</p>` : nothing}
      </div>`;
    return html`<div class="title">
        <div class="segments" role="group" aria-label="Whose run">
          <button aria-pressed=${showsOwn} @click=${() => this.#show(true)}>Your code</button>
          <button aria-pressed=${!showsOwn} @click=${() => this.#show(false)}>
            The right solver
          </button>
        </div>
        <p class="heading">
          ${showsOwn && isOld ? "An old run: the code has been edited since." : isAfterEarlier ? "It starts with what the earlier call left behind." : showsOwn ? "The grey bands are the truth, not your code's work." : nothing}
        </p>
        <button @click=${() => presenter?.start()}>Present</button>
      </div>
      ${presenter?.template()}${screen(this.own)}${screen(this.#right)}`;
  }
}
