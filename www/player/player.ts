import { JumpGame } from "./element.js";
import { handleKey } from "./keys.js";
import { Playback } from "./playback.js";
import type { FrameRun, NamedInput, RunSource } from "./run.js";

/**
 * A `<jump-game>` that plays one source's runs, with the controls that only our own pages have.
 * They are here, and not on the element, because all that the element shows is promised for good.
 */
export class Player<Made extends FrameRun = FrameRun> {
  readonly element: HTMLElementTagNameMap["jump-game"];
  readonly #playback: Playback;

  /** A subclass brings its own playback and element. */
  constructor(source: RunSource<Made> | Playback, Element = JumpGame) {
    this.#playback = source instanceof Playback ? source : new Playback(() => source);
    this.element = new Element(this.#playback) as HTMLElement as typeof this.element;
  }

  /** The path that the reader has drawn, with commas, in a player that takes one. */
  get path(): string | undefined {
    return undefined;
  }

  drawPath?(path: string | undefined): void;

  /** The run of the last good input, until the element leaves the page. */
  get run(): Made | undefined {
    return this.#playback.loader.readable as Made | undefined;
  }

  get isPreparing(): boolean {
    return this.#playback.loader.busy;
  }

  /** Why the latest input was refused, and its text if the reader typed it. */
  get refusal(): { message: string; text: string | undefined } | undefined {
    const message = this.#playback.errors.get("input");
    return message === undefined ? undefined : { message, text: this.#playback.loader.refusedText };
  }

  /** The step that is shown, or will be once the input on its way is ready. */
  get nextShown(): number {
    return this.#playback.nextShown;
  }

  get showsAllCells(): boolean {
    const scene = this.#playback.frame?.scene;
    return !!scene && scene.values.length === scene.size;
  }

  get isStale(): boolean {
    return this.#playback.stale;
  }

  get isSentenceHidden(): boolean {
    return this.#playback.sentenceHidden;
  }

  /** How much taller it would be if its listing didn't scroll. */
  get heightOutOfView(): number {
    const lines = this.element.shadowRoot?.querySelector(".lines");
    return lines ? lines.scrollHeight - lines.clientHeight : 0;
  }

  /** Calls the watcher after any change, until the signal is aborted. */
  watch(watcher: () => void, signal?: AbortSignal): void {
    this.#playback.watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#playback.watchers.delete(watcher));
  }

  /** Calls the listener as soon as the reader has made a good change, since its run may take long. */
  onEdit(listener: (input: NamedInput) => void): void {
    const { loader } = this.#playback;
    this.#playback.didEdit = () => {
      const input = loader.ifGood(loader.input);
      if (input) listener(input);
    };
  }

  /** Prepares the run even while the element is off the screen. */
  loadNow(): void {
    this.#playback.loader.loadNow();
  }

  /** Acts as if the reader had typed this in the field. */
  type(text: string): void {
    this.#playback.edit({ nums: text });
  }

  /** Locks the cells while the array in view is not the reader's latest. */
  markStale(stale: boolean): void {
    if (stale === this.#playback.stale) return;
    this.#playback.stale = stale;
    this.#playback.changed();
  }

  /** For a page that has its own fields for the parameters. */
  hideParams(): void {
    this.#playback.showsParams = false;
  }

  /** Gives the listing a column of this width beside the picture. With 0, it goes underneath. */
  setSideWidth(width: number): void {
    if (width === this.#playback.sideWidth) return;
    this.#playback.sideWidth = width;
    this.#playback.changed();
  }

  /** A speed that adapts to each later run. */
  choosePace(pace: number): void {
    this.#playback.choosePace(pace);
  }

  /** Has each step wait for `reveal` before it says why. */
  hideSentences(hides: boolean): void {
    this.#playback.hidesSentences = hides;
    if (!hides) this.reveal();
  }

  reveal(): void {
    this.#playback.reveal();
  }

  /** Takes a key that was pressed with the focus elsewhere on the page. */
  handleKey(event: KeyboardEvent): void {
    handleKey(event, this.#playback);
  }
}
