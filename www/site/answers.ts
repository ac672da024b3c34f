/** The answers in Play and Predict, as a link holds them. */
import type { GameProgress, QuizProgress } from "../exercises/index.js";
import type { Fields } from "./fields.js";
import type { Link } from "./link.js";
import { LinkedWork, type Slot } from "./work/index.js";

export interface AnswerFormat<Progress> {
  read(link: Link): Progress | undefined;
  fieldsOf(this: void, progress: Progress | undefined): Fields;
}

export const GAME: AnswerFormat<GameProgress> = {
  read(link) {
    const [path, finished] = [link.counts("path"), link.isOn("finished")];
    // Someone who takes no interval and gives up has no path.
    return path || finished ? { path: path ?? [], finished } : undefined;
  },
  fieldsOf: (progress) => ({
    path: progress?.path.join() || undefined,
    finished: progress?.finished ? "on" : undefined,
  }),
};

export const QUIZ: AnswerFormat<QuizProgress> = {
  read(link) {
    const picks = link.counts("picks");
    const question = link.count("question", picks?.length ?? 1, 1);
    return picks && { picks, index: question - 1 };
  },
  fieldsOf: (progress) => ({
    picks: progress?.picks.join(),
    question: progress && progress.index + 1,
  }),
};

export const IMPOSSIBLE = "The link's answers were left out: they are not possible on this array.";

/** The stored answers to one exercise, or a link's in their place. */
export class Answers<Progress extends object> extends LinkedWork<Progress> {
  readonly #format: AnswerFormat<Progress>;

  constructor(own: Slot<Progress>, format: AnswerFormat<Progress>, link?: Link) {
    super(own);
    this.#format = format;
    const linked = link && format.read(link);
    if (linked && !link.isOwn) this.cover(linked, format.fieldsOf);
  }

  get fields(): Fields {
    return this.#format.fieldsOf(this.get());
  }

  /** Drops a link's answers that the exercise can't have had, and resolves to whether it did. */
  async dropImpossible(exercise: {
    ready: Promise<void>;
    fits(progress: Progress): boolean;
  }): Promise<boolean> {
    if (!this.isLinked) return false;
    await exercise.ready;
    const progress = this.get();
    const isImpossible = this.isLinked && !!progress && !exercise.fits(progress);
    if (isImpossible) this.uncover();
    return isImpossible;
  }
}
