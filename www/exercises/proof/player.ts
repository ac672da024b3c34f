import type { Argument } from "#generated/glue.js";
import { isClaim } from "../../catalogue/index.js";
import { messageOf } from "../../common/index.js";
import { type NamedInput, Player } from "../../player/index.js";
import { JumpProof } from "./element.js";
import { ProofPlayback } from "./playback.js";
import { ProofRun, argumentOf, challenged, checkProof, gameOf } from "./run.js";

function requestFor(argument: Argument): { rule: unknown; claim: unknown } {
  return { rule: argument.id, claim: isClaim(argument) && argument.id };
}

/** Why an argument can't take this input, if it can't. */
export function refusalOfProof(argument: Argument, input: NamedInput): string | undefined {
  try {
    checkProof({ ...input, algorithm: null, ...requestFor(argument) });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A `<jump-proof>`, with the controls that only our own pages have. */
export class ProofPlayer extends Player<ProofRun> {
  readonly #playback: ProofPlayback;

  constructor(playback = new ProofPlayback()) {
    super(playback, JumpProof);
    this.#playback = playback;
  }

  /** It keeps the reader's path, if the argument has the same game. */
  choose(argument: Argument): void {
    this.#playback.load(requestFor(argument));
  }

  override get path(): string | undefined {
    const { latest } = this.#playback;
    return latest?.status.picks ? latest.path.join() : undefined;
  }

  /** It keeps as much of the path as is legal, and says so. */
  override drawPath(path: string | undefined): void {
    const game = gameOf(argumentOf(this.#playback.request));
    if (path !== this.path) this.#playback.load({ path, game });
  }

  /** Whether the reader has picked all that the argument needs. */
  get isReady(): boolean {
    return this.#playback.latest?.status.isReady ?? true;
  }

  suggest(): void {
    this.#playback.suggest();
  }

  /** A run of its own for the caller to free, with the path finished if the reader's is not. */
  finishedRun(): ProofRun | undefined {
    const { latest } = this.#playback;
    if (!latest) return undefined;
    const { status } = latest.status.isReady ? latest : challenged(latest, (it) => it.suggest());
    return new ProofRun({ ...latest, status, path: status.path });
  }
}
