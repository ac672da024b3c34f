/** `<jump-play>`, `<jump-predict>` and `<jump-race>`. The site holds the figure behind each element. */
import { defineFigure } from "./element.js";
import { Game } from "./game.js";
import { Quiz } from "./quiz.js";
import { Race } from "./race/race.js";

export type { ProgressStore } from "./exercise.js";
export type { GameProgress } from "./game.js";
export type { QuizProgress } from "./quiz.js";
export { times } from "./race/agreement.js";
export { FEWEST_LANES, MOST_LANES } from "./race/run.js";
export { Game, Quiz, Race };

/** On a server, or where they are defined, it does nothing. */
export function defineExercises(): void {
  if (typeof customElements === "undefined") return;
  for (const Kind of [Game, Quiz, Race]) defineFigure(Kind);
}
