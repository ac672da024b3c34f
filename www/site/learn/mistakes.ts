/** `#view=mistakes`: break a wrong solution, then watch it fail beside a right one. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { JumpGameElement } from "../../api/element.js";
import { messageOf } from "../../common/index.js";
import { LANGUAGES, type Language, sourceOf } from "../../player/index.js";
import { listingOf, parseText } from "../../solvers/index.js";
import type { Fields } from "../address.js";
import { compactly } from "../array/compact.js";
import type { Link } from "../link.js";
import { problemOf, problems, readLanguage } from "../problems.js";
import { View, valueOf } from "../view.js";
import { type MistakeProgress, amend, progress } from "../work/index.js";
import { feedback } from "./board.js";
import { diagnosis } from "./diagnosis.js";
import { StartAgain } from "./start-again.js";

/** A counterexample is for reading, and this keeps every attempt instant and fit for a link. */
const MOST_CELLS = 200;

interface Attempt {
  text: string;
  broke?: boolean;
  nums?: Uint32Array;
}

const returned = (id: string, nums: Uint32Array): string =>
  String(wasm.solve(id, nums).answer ?? -1);

function attempt({ solver, right }: wasm.Mistake, typed: string): Attempt {
  if (!typed.trim()) return { text: "Type a few numbers first." };
  try {
    const { nums, notes } = parseText(typed);
    if (nums.length > MOST_CELLS)
      return { text: `Try ${MOST_CELLS} cells or fewer. A handful is enough.` };
    const on = [...notes, `On ${compactly(nums)}`].join(" ");
    const objection = wasm.objection(problemOf(solver.id).number, nums);
    if (objection) return { text: `${on} ${objection}. Try another.` };
    const [claimed, expected] = [returned(solver.id, nums), returned(right, nums)];
    return claimed === expected
      ? { text: `${on} it returns ${claimed}, which is right. Try another.`, broke: false }
      : {
          text: `Broken. ${on} it returns ${claimed}, and the right answer is ${expected}.`,
          broke: true,
          nums,
        };
  } catch (error) {
    return { text: messageOf(error), broke: false };
  }
}

export class MistakesView extends View {
  readonly #all = problems().flatMap(({ mistakes }) => mistakes);
  readonly #startAgain = new StartAgain(
    this,
    this.#all.map(({ solver }) => progress.mistake(solver.id)),
    () => this.#choose(this.mistake),
  );
  @state() private mistake: wasm.Mistake;
  @state() private language: Language;
  @state() private attempt: Attempt | undefined;
  @state() private players: JumpGameElement[] = [];

  constructor(link: Link) {
    super(link);
    const ids = this.#all.map(({ solver }) => solver.id);
    this.mistake = this.#all[ids.indexOf(link.choice("mistake", ids, "full-jump"))] as wasm.Mistake;
    this.language = readLanguage(link);
    const nums = link.text("nums");
    const { tried } = this.#state;
    // The address has only the array that broke it, which the field may have moved on from.
    const isReturning =
      nums === undefined || nums === attempt(this.mistake, tried ?? "").nums?.join();
    if (isReturning) this.#judge(tried);
    else this.#try(nums);
  }

  fields(): Fields {
    return {
      view: "mistakes",
      mistake: this.mistake.solver.id,
      nums: this.attempt?.nums?.join(),
      code: this.language,
    };
  }

  get #state(): MistakeProgress {
    return progress.mistake(this.mistake.solver.id).get() ?? {};
  }

  #amend(change: MistakeProgress): void {
    amend(progress.mistake(this.mistake.solver.id), change);
  }

  #choose(mistake: wasm.Mistake): void {
    this.mistake = mistake;
    this.#judge(this.#state.tried);
  }

  #judge(text: string | undefined): void {
    const { solver, right } = this.mistake;
    this.attempt = text === undefined ? undefined : attempt(this.mistake, text);
    const nums = this.attempt?.nums;
    const player = (algorithm: string): JumpGameElement =>
      Object.assign(document.createElement("jump-game"), { nums, algorithm, code: this.language });
    this.players = nums ? [solver.id, right].map(player) : [];
  }

  #try(typed: string): void {
    this.#judge(typed);
    this.#amend({ typed, tried: typed, ...(this.attempt?.broke && { broken: true }) });
    void this.reveal(".feedback");
  }

  #setLanguage(language: Language): void {
    this.language = language;
    for (const player of this.players) player.code = language;
  }

  #menu(): TemplateResult {
    const entry = (mistake: wasm.Mistake): TemplateResult => {
      const { id, name } = mistake.solver;
      return html`<button
        aria-pressed=${mistake === this.mistake}
        @click=${() => this.#choose(mistake)}
      >
        ${name}${progress.mistake(id).get()?.broken ? html`<span role="img" aria-label="broken">✓</span>` : nothing}
      </button>`;
    };
    const group = ({ question, number, mistakes }: wasm.Problem): TemplateResult =>
      html`<p class="heading">${question} <b>${number}</b></p>
        ${mistakes.map(entry)}`;
    return html`<div class="card picker" role="group" aria-label="Wrong solutions">
      ${problems().map(group)}${this.#startAgain.template()}
    </div>`;
  }

  #challenge(): TemplateResult {
    const { solver, idea, hint } = this.mistake;
    const { typed = "", hinted = false } = this.#state;
    const submitOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#try(typed);
    };
    // A button of its own, away from Hint, so that a double click gives nothing away.
    const hintNote = html`<div class="note actions">
      <p>${hint}</p>
      <button @click=${() => this.#try(wasm.counterexample(solver.id).join(", "))}>
        Show me one
      </button>
    </div>`;
    return html`<section class="card challenge">
      <div class="title">
        <h2><span class="tag">Wrong</span> ${solver.name}</h2>
        <select
          aria-label="Language"
          @change=${(event: Event) => this.#setLanguage(valueOf(event) as Language)}
        >
          ${Object.entries(LANGUAGES).map(([id, name]) => html`<option value=${id} .selected=${id === this.language}>${name}</option>`)}
        </select>
      </div>
      <p>“${idea}”</p>
      <pre tabindex="0"><code>${sourceOf(listingOf(solver.id, this.language))}</code></pre>
      <div class="actions">
        <label class="labelled">
          <span class="heading">Find an array that breaks it</span>
          <textarea
            rows="1"
            placeholder="numbers, with commas"
            .value=${live(typed)}
            @input=${(event: Event) => this.#amend({ typed: valueOf(event) })}
            @keydown=${submitOnEnter}
          ></textarea>
        </label>
        <button class="primary" @click=${() => this.#try(typed)}>Try it</button>
        <button aria-disabled=${hinted} @click=${() => this.#amend({ hinted: true })}>Hint</button>
      </div>
      <div aria-live="polite">${hinted ? hintNote : nothing}</div>
      ${feedback(this.attempt?.text, this.attempt?.broke)}
    </section>`;
  }

  protected override render(): TemplateResult {
    return html`${this.linkComplaints()}
      <h1>Famous mistakes</h1>
      <p class="lede">
        People really submit these, and each passes many tests. Find the array that it fails on.
      </p>
      <div class="mistake">${this.#menu()}${this.#challenge()}</div>
      ${this.players.length > 0 ? diagnosis(this.mistake, this.language, this.players) : nothing}`;
  }
}

customElements.define("site-mistakes", MistakesView);
