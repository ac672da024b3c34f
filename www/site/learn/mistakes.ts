/** `#view=mistakes`: break a wrong solution, then watch it fail beside a right one. */
import * as wasm from "#generated/glue.js";
import { type TemplateResult, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { problemOf, problems } from "../../catalogue/index.js";
import { messageOf } from "../../common/index.js";
import { type Language, Player } from "../../player/index.js";
import { inOrder, parseAs, solvers } from "../../solvers/index.js";
import { feedback, html, scrollToStart } from "../../widgets/index.js";
import type { Fields } from "../address.js";
import { compactly } from "../array/compact.js";
import { valueOf } from "../form-events.js";
import type { Link } from "../link.js";
import { readLanguage } from "../problem-links.js";
import { follow } from "../reactive.js";
import { embedOfPlayer } from "../share/snippets.js";
import { type Shareable, View } from "../view.js";
import { type MistakeProgress, amend, progress } from "../work/index.js";
import { diagnosis } from "./diagnosis.js";
import { StartAgain } from "./start-again.js";

/** A counterexample is for reading, and this keeps every attempt instant and fit for a link. */
const MOST_CELLS = 200;

interface Attempt {
  text: string;
  broke?: boolean;
  nums?: Int32Array;
}

function attempt({ solver, right }: wasm.Mistake, typed: string): Attempt {
  if (!typed.trim()) return { text: "Type a few numbers first." };
  try {
    const read = parseAs(solver.format, typed);
    const [{ nums, notes }, input] = [read, inOrder(read)];
    const returned = (id: string): string => String(wasm.solve(id, input).answer ?? -1);
    if (nums.length > MOST_CELLS)
      return { text: `Try ${MOST_CELLS} cells or fewer. A handful is enough.` };
    const on = [...notes, `On ${compactly(nums)}`].join(" ");
    const objection = wasm.objection(problemOf(solver.id).number, input);
    if (objection) return { text: `${on} ${objection}. Try another.` };
    const [claimed, expected] = [returned(solver.id), returned(right)];
    return claimed === expected
      ? { text: `${on} it returns ${claimed}, which is right. Try another.`, broke: false, nums }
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
  @state() private attempt: Attempt | undefined;
  readonly #wrong = new Player(solvers);
  readonly #right = new Player(solvers);
  /** That of the wrong listing, which the right one and the fix follow. */
  #language: Language | null = null;

  constructor(link: Link) {
    super(link);
    const ids = this.#all.map(({ solver }) => solver.id);
    this.mistake = this.#all[ids.indexOf(link.choice("mistake", ids, "full-jump"))] as wasm.Mistake;
    this.#wrong.element.code = readLanguage(link);
    follow(this, this.#wrong);
    const nums = link.text("nums");
    const { tried } = this.#state;
    // The address has only the array that broke it, which the field may have moved on from.
    const isReturning =
      nums === undefined || nums === attempt(this.mistake, tried ?? "").nums?.join();
    if (isReturning) this.#judge(tried);
    else this.#try(nums);
    const step = link.count("step", 0);
    this.#wrong.element.step = step;
    void this.checkLinkedStep(this.#wrong, step);
  }

  fields(): Fields {
    return {
      view: "mistakes",
      mistake: this.mistake.solver.id,
      nums: this.attempt?.broke ? this.attempt.nums?.join() : undefined,
      step: this.#wrong.nextShown || undefined,
      code: this.#wrong.element.code ?? undefined,
    };
  }

  override shareable(): Shareable {
    return { player: this.#wrong, embed: embedOfPlayer(this.#wrong) };
  }

  override pause(): void {
    for (const { element } of [this.#wrong, this.#right]) element.pause();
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
    const nums = this.attempt?.nums ?? wasm.passingInput(solver.id).nums;
    Object.assign(this.#wrong.element, { nums, algorithm: solver.id });
    Object.assign(this.#right.element, { nums, algorithm: right });
  }

  #try(typed: string): void {
    this.#judge(typed);
    this.#amend({ typed, tried: typed, ...(this.attempt?.broke && { broken: true }) });
    void this.reveal(".feedback");
  }

  #menu(): TemplateResult {
    const option = (mistake: wasm.Mistake): TemplateResult => {
      const { id, name } = mistake.solver;
      return html`<option value=${id} .selected=${live(mistake === this.mistake)}>
        ${name}${progress.mistake(id).get()?.broken ? " ✓" : nothing}
      </option>`;
    };
    const choose = (event: Event): void =>
      this.#choose(this.#all.find(({ solver }) => solver.id === valueOf(event)) ?? this.mistake);
    const broken = this.#all.filter(({ solver }) => progress.mistake(solver.id).get()?.broken);
    return html`<label class="labelled">
      <span class="heading">Wrong solution (${broken.length} of ${this.#all.length} broken)</span>
      <select @change=${choose}>
        ${problems()
          .filter(({ mistakes }) => mistakes.length > 0)
          .map(
            ({ question, number, mistakes }) =>
              html`<optgroup label="${question} LeetCode ${number}">
                ${mistakes.map(option)}
              </optgroup>`,
          )}
      </select>
    </label>`;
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
      <button @click=${() => this.#try(wasm.counterexample(solver.id).nums.join(", "))}>
        Show me one
      </button>
    </div>`;
    return html`<section class="challenge">
      <h1>Famous mistakes</h1>
      <p class="lede">People really submit these, and each passes many tests.</p>
      ${this.#menu()}
      <p>${problemOf(solver.id).question} “${idea}”</p>
      <div class="actions">
        <label class="labelled">
          <span class="heading">Find an array that breaks it</span>
          <textarea
            translate="no"
            rows="1"
            placeholder="numbers, with commas"
            .value=${live(typed)}
            @input=${(event: Event) => this.#amend({ typed: valueOf(event) })}
            @keydown=${submitOnEnter}
            @blur=${scrollToStart}
          ></textarea>
        </label>
        <button class="primary" @click=${() => this.#try(typed)}>Try it</button>
        <button aria-disabled=${hinted} @click=${() => this.#amend({ hinted: true })}>Hint</button>
      </div>
      <div aria-live="polite">${hinted ? hintNote : nothing}</div>
      ${feedback(this.attempt?.text, this.attempt?.broke)}
    </section>`;
  }

  protected override willUpdate(): void {
    const { code } = this.#wrong.element;
    if (code !== this.#language) this.#right.element.code = this.#language = code;
  }

  protected override render(): TemplateResult {
    const isBroken = !!this.attempt?.broke;
    const right = html`<div class="sound">
      <p>Right solution: ${wasm.solver(this.mistake.right).name}</p>
      ${this.#right.element}
    </div>`;
    return html`${this.linkWarnings()}
      <div class="mistake ${isBroken ? "" : "unbroken"}">
        ${this.#challenge()}
        <div class="run">${this.#wrong.element}</div>
        <div class="after">
          ${isBroken ? diagnosis(this.mistake, this.#language ?? "python") : nothing}
          ${this.#startAgain.template()}
        </div>
        ${isBroken ? right : nothing}
      </div>`;
  }
}

customElements.define("site-mistakes", MistakesView);
