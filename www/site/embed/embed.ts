/** `#view=embed`: one bare element, for hosts that allow only an iframe. */
import type { TemplateResult } from "lit";
import { Game, Quiz, Race } from "../../exercises/index.js";
import { ATTRIBUTES, Player } from "../../player/index.js";
import { defaultFormat, solvers } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import type { Fields } from "../address.js";
import { readSet } from "../array/set-text.js";
import { exampleOf, readParams, readSource } from "../array/source.js";
import type { Link } from "../link.js";
import { problemIn } from "../problem-links.js";
import { View } from "../view.js";
import { applyColours } from "./colours.js";
import { fitFrame } from "./fit.js";

const FIGURES = { play: Game, predict: Quiz, race: Race };

export class EmbedView extends View {
  readonly #figure: Player | Game | Quiz | Race;
  readonly #leaving = new AbortController();

  constructor(link: Link) {
    super(link);
    const name = link.choice("element", ["game", "play", "predict", "race"], "game");
    this.#figure = name === "game" ? new Player(solvers) : new FIGURES[name]();
    const { element } = this.#figure;
    for (const attribute of name === "game" ? ATTRIBUTES : FIGURES[name].attributes) {
      const value = link.attribute(attribute);
      if (value !== undefined) element.setAttribute(attribute, value);
    }
    this.#takeInput(link, name === "race" ? "compare" : "watch");
    if (name !== "game") this.#takeOneOf(link);
    applyColours(link, this);
  }

  /** The element reads `nums` and `params` for itself. This gives it what else a link may have. */
  #takeInput(link: Link, view: string): void {
    const [{ element }, { fields }] = [this.#figure, link];
    const problem = problemIn({ ...fields, view });
    const suitsDefault = problem.format.id === defaultFormat().id;
    const needsArray = "pattern" in fields || "kept" in fields || !suitsDefault;
    const source =
      needsArray && !("nums" in fields) ? readSource(link, problem, exampleOf(problem)) : undefined;
    const params = source?.params ?? readParams(link, problem);
    if (source) Object.assign(element, { nums: source.nums });
    if (Object.keys(params).length > 0 && !("params" in fields)) Object.assign(element, { params });
  }

  /** A Practise link that was made into an embed may hold a set. */
  #takeOneOf(link: Link): void {
    try {
      const [nums, ...others] = readSet(link.text("nums") ?? "").arrays;
      if (others.length === 0) return;
      Object.assign(this.#figure.element, { nums });
      link.warnings.push("An embed takes one array, so this is the first of the link's set.");
    } catch {
      // The element says what is wrong with the text.
    }
  }

  fields(): Fields {
    return { view: "embed" };
  }

  override handleKey(event: KeyboardEvent): void {
    this.#figure.handleKey(event);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  protected override firstUpdated(): void {
    const [figure, { signal }] = [this.#figure, this.#leaving];
    const isPlayer = figure instanceof Player;
    void (isPlayer ? figure.element : figure).ready.then(() => {
      if (signal.aborted) return;
      figure.watch(
        fitFrame(this, () => (isPlayer ? figure.heightOutOfView : 0), signal),
        signal,
      );
    });
  }

  protected override render(): TemplateResult {
    return html`${this.warnings.map((text) => html`<p class="error" role="alert">${text}</p>`)}${this.#figure.element}`;
  }
}

customElements.define("site-embed", EmbedView);
