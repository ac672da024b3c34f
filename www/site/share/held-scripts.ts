import core from "../../../lib/jump-game.js?raw";
import full from "../../../lib/jump-game-full.js?raw";

export const SCRIPTS = { "jump-game.js": core, "jump-game-full.js": full };
