import type { JumpGameAttributes, JumpGameElement, Theme } from "./element-types.js";
import type { Algorithm, Nums } from "./types.js";

export interface JumpExerciseEventMap {
  /** A game or a quiz has been finished. For a game, `outOf` is 1. */
  "jump-result": CustomEvent<{ score: number; outOf: number }>;
  /** The reader has changed the path in a `<jump-proof>`. */
  "jump-path": CustomEvent<{ path: number[] }>;
}

/** Each writable property has an attribute of the same name, and takes strings too. */
interface JumpExerciseElement extends HTMLElement {
  /** The array. Another one starts it again. */
  get nums(): number[];
  set nums(value: Nums | string);
  /** The problem's other arguments, as on `<jump-game>`. */
  params: Record<string, number> | string | null;
  get theme(): Theme;
  set theme(value: string);
  /** Resolves once the latest input is drawn or refused. It never rejects. */
  readonly ready: Promise<void>;
}

/** `<jump-play>`. */
export interface JumpPlayElement extends JumpExerciseElement {
  /** LeetCode's number. It is 45 unless it is set. */
  get problem(): number;
  set problem(value: number | string);
}

/** `<jump-predict>`. */
export interface JumpPredictElement extends JumpExerciseElement {
  /** The solver to ask about. Another one starts it again. */
  get algorithm(): Algorithm;
  set algorithm(value: string);
}

/** `<jump-race>`. */
export interface JumpRaceElement extends JumpExerciseElement {
  /** Two or three solvers, right or wrong. As text, commas or spaces separate them. */
  get algorithms(): string[];
  set algorithms(value: readonly string[] | string);
  /** The tick shown: the cells and pairs that each solver has been allowed to read. */
  get work(): number;
  set work(value: number | string);
}

export type Claim = "no-holes" | "levels";

/** `<jump-proof>`. It has all that `<jump-game>` has, and its frames are the steps of an argument. */
export interface JumpProofElement extends Omit<JumpGameElement, "algorithm"> {
  /** A greedy solver or mistake. Without one, it is the problem's. */
  get algorithm(): string;
  set algorithm(value: string | null);
  get problem(): number;
  set problem(value: number | string | null);
  /** A claim to hunt a counterexample to, in place of a greedy rule. */
  claim: Claim | null;
  /** The reader's cells from 0, or the positions of their clips or taps in the input. */
  get path(): number[];
  set path(value: Nums | string | null);
}

interface JumpExerciseAttributes {
  nums?: Nums | string;
  params?: Record<string, number> | string;
  theme?: Theme;
}

/** What React's JSX accepts on each, for a project's own `IntrinsicElements`. */
export interface JumpPlayAttributes extends JumpExerciseAttributes {
  problem?: number | string;
}

export interface JumpPredictAttributes extends JumpExerciseAttributes {
  algorithm?: Algorithm;
}

export interface JumpRaceAttributes extends JumpExerciseAttributes {
  algorithms?: readonly string[] | string;
  work?: number | string;
}

export interface JumpProofAttributes extends JumpGameAttributes {
  problem?: number | string;
  claim?: Claim;
  path?: Nums | string;
}

declare global {
  interface HTMLElementTagNameMap {
    "jump-play": JumpPlayElement;
    "jump-predict": JumpPredictElement;
    "jump-race": JumpRaceElement;
    "jump-proof": JumpProofElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends JumpExerciseEventMap {}
}
