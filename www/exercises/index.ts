/** `<jump-play>`, `<jump-predict>`, `<jump-race>` and `<jump-proof>`. The site holds what is behind each. */
import { defineFigure } from "./element.js";
import { Game } from "./game.js";
import { JumpProof } from "./proof/element.js";
import { Quiz } from "./quiz.js";
import { Race } from "./race/race.js";

export type { ProgressStore } from "./exercise.js";
export type { GameProgress } from "./game.js";
export { PROOF_ATTRIBUTES } from "./proof/element.js";
export { ProofPlayer, refusalOfProof } from "./proof/player.js";
export { ProofRun, everyArgument, gameOf } from "./proof/run.js";
export type { QuizProgress } from "./quiz.js";
export { times } from "./race/agreement.js";
export { racePicture } from "./race/picture.js";
export { FEWEST_LANES, MOST_LANES, RaceRun, titleOfRace } from "./race/run.js";
export { Game, Quiz, Race };

/** On a server, or where they are defined, it does nothing. */
export function defineExercises(): void {
  if (typeof customElements === "undefined") return;
  for (const Kind of [Game, Quiz, Race]) defineFigure(Kind);
  if (!customElements.get("jump-proof")) customElements.define("jump-proof", JumpProof);
}
