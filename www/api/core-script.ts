/** `jump-game.js`. It can't define the exercises without shutting the full script out, so it names that. */
import "./element.js";

addEventListener("load", () => {
  const lacking = document.querySelector(
    ":is(jump-play, jump-predict, jump-race, jump-proof):not(:defined)",
  );
  if (lacking) console.error(`<${lacking.localName}> is in jump-game-full.js, or jump-game/full.`);
});
