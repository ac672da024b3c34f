/** `<jump-proof>`: a player whose run is an argument, against a path that the reader draws. */
import { problemOf } from "../../catalogue/index.js";
import {
  ATTRIBUTES,
  JumpGame,
  type Playback,
  adoptEarlyProperties,
  playerStyles,
  refuseLong,
} from "../../player/index.js";
import { adoptStyles, focusWithin } from "../../widgets/index.js";
import styles from "../styles/index.css?inline";
import { ProofPlayback } from "./playback.js";
import type { ProofRequest } from "./run.js";

const OWN_ATTRIBUTES = ["problem", "claim", "path"];

export const PROOF_ATTRIBUTES = [...ATTRIBUTES, ...OWN_ATTRIBUTES];

export class JumpProof extends JumpGame {
  static override observedAttributes = PROOF_ATTRIBUTES;

  readonly #playback: ProofPlayback;

  constructor(playback: Playback = new ProofPlayback()) {
    super(playback);
    this.#playback = playback as ProofPlayback;
    this.#playback.root = this.shadowRoot;
  }

  // Until the wasm has started, these can only give back what was set.

  get algorithm(): unknown {
    return this.#playback.latest?.algorithm ?? this.#playback.request.rule ?? null;
  }

  set algorithm(rule: unknown) {
    this.#set("algorithm", rule, { rule });
  }

  get problem(): unknown {
    const { latest, request } = this.#playback;
    return latest ? problemOf(latest.algorithm).number : (request.problem ?? null);
  }

  set problem(problem: unknown) {
    this.#set("problem", problem, { problem });
  }

  get claim(): unknown {
    return this.#playback.request.claim ?? null;
  }

  set claim(claim: unknown) {
    this.#set("claim", claim, { claim });
  }

  get path(): unknown {
    return this.#playback.latest?.path ?? this.#playback.request.path ?? [];
  }

  set path(path: unknown) {
    this.#set("path", path, { path, game: undefined });
  }

  override connectedCallback(): void {
    adoptEarlyProperties(this, OWN_ATTRIBUTES);
    super.connectedCallback();
    if (this.shadowRoot) adoptStyles(this.shadowRoot, playerStyles, styles);
  }

  /** Not on "Undo", which comes first, and which Space would press. */
  override focus(options?: FocusOptions): void {
    focusWithin(this, ".stage, button:not(.drawing *)", options);
  }

  #set(name: string, value: unknown, change: Partial<ProofRequest>): void {
    this.#playback.errors.attempt(name, () => {
      refuseLong(name, value);
      this.#playback.load(change);
    });
    this.#playback.changed();
  }
}
