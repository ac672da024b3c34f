import { render } from "lit";
import { messageOf } from "../common/index.js";
import { defineExercises } from "../exercises/index.js";
import { start } from "../solvers/index.js";
import { html } from "../widgets/index.js";
import { startRouter } from "./router.js";
import "../api/element.js";

defineExercises();

start().then(startRouter, (error: unknown) => {
  const page = html`<main class="page">
    <h1>Jump Game</h1>
    <p class="error" role="alert">${messageOf(error)}</p>
  </main>`;
  render(page, document.body);
});
