/** `jump-game/element`: importing it defines `<jump-game>`. On a server it does nothing. */
import { definePlayer } from "../player/index.js";
import { coreSolvers } from "../solvers/index.js";

export type * from "./element-types.js";

definePlayer(coreSolvers);
