/** `jump-game-full.js`: gives every `<jump-game>` all the algorithms, whichever script came first. */
import { replaceSource } from "../player/index.js";
import { solvers } from "../solvers/index.js";

replaceSource(solvers);
