/** `#view=proof`: the reader tries to defeat the argument for a solver, on the array that they watched. */
import { type Argument, type Input, type Problem, solve } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { namedAs } from "../../catalogue/index.js";
import { consume } from "../../common/index.js";
import { ProofPlayer, gameOf, refusalOfProof } from "../../exercises/index.js";
import type { NamedInput } from "../../player/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { samplesOf } from "../array/samples.js";
import { type Source, exampleOf } from "../array/source.js";
import { type Fields, hashOf } from "../fields.js";
import type { Link } from "../link.js";
import { readPlaceInProof } from "../place.js";
import { PlayerView } from "../player-view.js";
import { isPresenting } from "../present/session.js";
import { argumentChoice } from "./argument-choice.js";

const PANELS = "array sentence controls";

function readArgument(link: Link, { arguments: all }: Problem): Argument {
  const ids = all.map(({ id }) => id);
  const id = link.choice("claim" in link.fields ? "claim" : "algorithm", ids, "");
  return all[Math.max(ids.indexOf(id), 0)] as Argument;
}

/** For a wrong rule, the first example on which it can be beaten. */
function exampleFor({ solver }: Argument, problem: Problem): Source {
  const isBeaten = (input: Input): boolean =>
    solve(solver, input).answer !== solve(problem.reference, input).answer;
  return exampleOf(problem, Math.max(samplesOf(problem).examples.findIndex(isBeaten), 0));
}

export class ProofView extends PlayerView<ProofPlayer> {
  @state() private argument: Argument;
  /** What was picked in each game, for the reader who comes back to it. */
  readonly #paths = new Map<string, string | undefined>();

  constructor(link: Link, problem: Problem) {
    const argument = readArgument(link, problem);
    super(link, "proof", problem, new ProofPlayer(), PANELS, () => exampleFor(argument, problem));
    this.argument = argument;
    this.begin(readPlaceInProof(link));
  }

  /** A clicker can't pick, so in Present it has the path finished. */
  override handleKey(event: KeyboardEvent): void {
    const isClicker = isPresenting() && event.key === "PageDown";
    if (!isClicker || this.player.isReady) return super.handleKey(event);
    consume(event);
    this.player.suggest();
  }

  protected get choice(): Fields {
    return namedAs(this.argument);
  }

  protected refusalOf(input: NamedInput): string | undefined {
    return refusalOfProof(this.argument, input);
  }

  protected hand({ nums, params }: NamedInput): void {
    Object.assign(this.player.element, { nums, params });
    this.player.choose(this.argument);
  }

  #choose(argument: Argument): void {
    this.#paths.set(gameOf(this.argument), this.player.path);
    this.argument = argument;
    this.load();
    this.player.drawPath(this.#paths.get(gameOf(argument)));
  }

  protected override render(): TemplateResult {
    const { problem, arrays, argument } = this;
    const solver = { view: "watch", problem: problem.number, algorithm: argument.solver };
    return html`${this.linkWarnings()}
      <div class="toolbar">
        <h1>${argument.title}</h1>
        ${argumentChoice(problem.arguments, argument, (chosen) => this.#choose(chosen))}
        ${arrays.input}${this.presenter.template()}
      </div>
      ${this.screen()}
      <footer>
        <a href=${hashOf({ ...solver, ...arrays.shown.source.fields })}
          >${`Watch “${solverNamed(argument.solver).name}” run`}</a
        >
        <p class="wide-only">
          <kbd>Tab</kbd> and <kbd>Enter</kbd> pick. <kbd>←</kbd> <kbd>→</kbd> step.
        </p>
      </footer>`;
  }
}

customElements.define("site-proof", ProofView);
