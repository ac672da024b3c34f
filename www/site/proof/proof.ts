/** `#view=proof`: the reader tries to defeat the argument for a solver, on the array that they watched. */
import type { Argument, Problem } from "#generated/glue.js";
import type { TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { namedAs } from "../../catalogue/index.js";
import { ProofPlayer, refusalOfProof } from "../../exercises/index.js";
import type { NamedInput } from "../../player/index.js";
import { solverNamed } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import { type Fields, hashOf } from "../fields.js";
import type { Link } from "../link.js";
import { readPlaceInProof } from "../place.js";
import { PlayerView } from "../player-view.js";
import { argumentChoice } from "./argument-choice.js";

function readArgument(link: Link, { arguments: all }: Problem): Argument {
  const ids = all.map(({ id }) => id);
  const id = link.choice("claim" in link.fields ? "claim" : "algorithm", ids, "");
  return all[Math.max(ids.indexOf(id), 0)] as Argument;
}

export class ProofView extends PlayerView<ProofPlayer> {
  @state() private argument: Argument;

  constructor(link: Link, problem: Problem) {
    super(link, "proof", problem, new ProofPlayer(), "array sentence controls");
    this.argument = readArgument(link, problem);
    this.begin(readPlaceInProof(link));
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
    this.argument = argument;
    this.load();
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
