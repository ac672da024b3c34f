import type { Theme } from "./element-types.js";
import type { Algorithm, Nums } from "./types.js";

export interface JumpExerciseEventMap {
  /** A game or a quiz has been finished. For a game, `outOf` is 1. */
  "jump-result": CustomEvent<{ score: number; outOf: number }>;
}

/** `<jump-play>`. Each writable property has an attribute of the same name, and takes strings too. */
export interface JumpPlayElement extends HTMLElement {
  /** The array. Another one starts it again. */
  get nums(): number[];
  set nums(value: Nums | string);
  get theme(): Theme;
  set theme(value: string);
  /** Resolves once the latest input is drawn or refused. It never rejects. */
  readonly ready: Promise<void>;
}

/** `<jump-predict>`. */
export interface JumpPredictElement extends JumpPlayElement {
  /** The solver to ask about. Another one starts it again. */
  get algorithm(): Algorithm;
  set algorithm(value: string);
}

/** `<jump-race>`. */
export interface JumpRaceElement extends JumpPlayElement {
  /** Two or three solvers, right or wrong. As text, commas or spaces separate them. */
  get algorithms(): string[];
  set algorithms(value: readonly string[] | string);
  /** The problem's other arguments, as on `<jump-game>`. */
  params: Record<string, number> | string | null;
  /** The tick shown: the cells and pairs that each solver has been allowed to read. */
  get work(): number;
  set work(value: number | string);
}

/** What React's JSX accepts on each, for a project's own `IntrinsicElements`. */
export interface JumpPlayAttributes {
  nums?: Nums | string;
  theme?: Theme;
}

export interface JumpPredictAttributes extends JumpPlayAttributes {
  algorithm?: Algorithm;
}

export interface JumpRaceAttributes extends JumpPlayAttributes {
  algorithms?: readonly string[] | string;
  params?: Record<string, number> | string;
  work?: number | string;
}

declare global {
  interface HTMLElementTagNameMap {
    "jump-play": JumpPlayElement;
    "jump-predict": JumpPredictElement;
    "jump-race": JumpRaceElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends JumpExerciseEventMap {}
}
