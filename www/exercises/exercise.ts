/** What the game and the quiz share: a board to pick from, and progress that someone may keep. */
import { type TemplateResult, nothing } from "lit/html.js";
import { consume } from "../common/index.js";
import { DEFAULT_INPUT, Faults, type Loaded, Loader, type RunSource } from "../player/index.js";
import { html } from "../widgets/index.js";
import { Board } from "./board.js";
import { Figure } from "./figure.js";

export interface ProgressStore<Progress> {
  get(): Progress | undefined;
  set(progress: Progress | undefined): unknown;
}

export interface ExerciseOptions<Progress> {
  /** Without one, progress lasts until the input changes. */
  store?: ProgressStore<Progress>;
  /** Leads to the next array, where there is one. */
  onNext?: () => void;
}

export abstract class Exercise<
  Made extends Loaded = Loaded,
  Progress = unknown,
> extends Figure<Made> {
  protected readonly errors = new Faults(
    () => this.loader.ready,
    (message) => this.emit("jump-error", { message }),
  );
  protected readonly loader: Loader<Made>;
  protected readonly board = new Board(() => this.changed());

  readonly #options: ExerciseOptions<Progress>;
  #progress: Progress | undefined;
  /** The input that the progress belongs to. */
  #input = "";

  constructor(tag: string, source: RunSource<Made>, options: ExerciseOptions<Progress>) {
    super(tag);
    this.#options = options;
    this.loader = new Loader(() => source, {
      progressed: () => this.changed(),
      loaded: (made) => this.#loaded(made),
      refused: (message) => {
        this.errors.set("input", message);
        this.changed();
        this.emit("jump-error", { message });
      },
    });
    this.loader.request({});
  }

  override attach(host: HTMLElement): void {
    super.attach(host);
    // A click changes the buttons, so the second of a double click would land on another one.
    const ignoreRepeat = (event: Event): void => {
      const isRepeat = (event as MouseEvent).detail > 1;
      if (isRepeat && !(event.target as Element).closest(".repeatable")) consume(event);
    };
    host.shadowRoot?.addEventListener("click", ignoreRepeat, { capture: true });
  }

  handleKey(event: KeyboardEvent): void {
    const primary = this.element.shadowRoot?.querySelector<HTMLElement>(".primary");
    // A clicker has no Enter.
    if (event.key !== "PageDown" || !primary) return this.board.handleKey(event);
    consume(event);
    primary.click();
  }

  protected apply(name: string, value: unknown): void {
    this.loader.request({ [name]: value ?? DEFAULT_INPUT[name as keyof typeof DEFAULT_INPUT] });
  }

  /** Hears of each new input, before it is drawn. */
  protected begin?(made: Made): void;

  /** Whether this progress is possible on the array. Links and files can hold any. */
  fits(progress: Progress): boolean {
    const { readable } = this.loader;
    return !readable || this.isPossible(progress, readable);
  }

  protected abstract isPossible(progress: Progress, made: Made): boolean;

  protected get progress(): Progress | undefined {
    const progress = this.#options.store ? this.#options.store.get() : this.#progress;
    return progress && this.fits(progress) ? progress : undefined;
  }

  /** Also brings the part that has changed into view: on a phone it is often just off the screen. */
  protected advance(progress: Progress | undefined, part: string): void {
    this.#progress = progress;
    this.#options.store?.set(progress);
    this.board.follow();
    this.changed();
    this.reveal(part);
  }

  protected reveal(part: string): void {
    this.element.shadowRoot?.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  protected nextButton(): TemplateResult | typeof nothing {
    const { onNext } = this.#options;
    return onNext ? html`<button class="primary" @click=${onNext}>Next array</button>` : nothing;
  }

  #loaded(made: Made): void {
    const input = [this.loader.input.algorithm, made.nums, ...Object.values(made.params)].join();
    this.errors.delete("input");
    if (input !== this.#input) {
      [this.#input, this.#progress] = [input, undefined];
      this.board.follow();
      this.begin?.(made);
    }
    this.changed();
  }
}
