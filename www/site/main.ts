import { messageOf } from "../common/index.js";
import { definePlayer } from "../player/index.js";
import { solvers } from "../solvers/index.js";
import { html } from "../widgets/index.js";
import { loadRestOnFirstUse } from "./editions.js";
import { drawPage } from "./layout.js";
import { startRouter } from "./router.js";

definePlayer(solvers);

startRouter().then(loadRestOnFirstUse, (error: unknown) =>
  drawPage(
    html`<main class="page">
      <h1>Jump Game</h1>
      <p class="error" role="alert">${messageOf(error)}</p>
    </main>`,
  ),
);
