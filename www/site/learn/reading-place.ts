/** The reader's place in the lesson, kept as a part and a share of it, which suits any screen. */
import type { ReactiveControllerHost } from "lit";
import { State } from "../reactive.js";
import { progress } from "../work/index.js";

/** The part being read is the last that begins above this share of the screen. */
const READING_LINE = 0.4;
/** Share and the navigation are at the top, so going back counts only once the reader has stopped short of them. */
const REST_MILLISECONDS = 1000;

const isOnScreen = (element: Element | null | undefined): boolean => {
  const box = element?.getBoundingClientRect();
  return !!box && box.bottom > 0 && box.top < innerHeight;
};

export class ReadingPlace {
  readonly #part: State<number>;
  readonly #sections: Element[];
  /** The part that was last worked in stays the place for as long as it is on the screen. */
  #worked: Element | undefined;
  /** Where the page itself has scrolled to, which is no move of the reader's. */
  #placedAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #leaving = new AbortController();

  constructor(host: ReactiveControllerHost, sections: Element[], part: number) {
    [this.#part, this.#sections] = [new State(host, part), sections];
    for (const [index, section] of sections.entries())
      for (const type of ["click", "input", "keydown"])
        section.addEventListener(type, () => this.choose(index + 1), true);
    host.addController({
      hostDisconnected: () => {
        this.#leaving.abort();
        clearTimeout(this.#timer);
      },
    });
  }

  get part(): number {
    return this.#part.value;
  }

  choose(part: number): void {
    this.#worked = this.#sections[part - 1];
    this.#keep(part);
  }

  /** Goes to where the reader left the part, or else to its heading, and from then on follows them. */
  start(hasReaderMoved: boolean, isLinked: boolean): void {
    const [kept, { part }] = [progress.readingPosition.get(), this];
    const share = kept?.part === part && !isLinked ? kept.share : undefined;
    const box = this.#sections[part - 1]?.getBoundingClientRect();
    if (hasReaderMoved) this.#scrolled();
    else if (part === 1 && share === undefined) scrollTo(0, 0);
    else if (box) scrollBy(0, box.top + box.height * (share ?? 0));
    this.#placedAt = scrollY;
    addEventListener("scroll", () => this.#scrolled(), {
      passive: true,
      signal: this.#leaving.signal,
    });
  }

  #scrolled(): void {
    if (scrollY === this.#placedAt) return;
    this.#placedAt = undefined;
    clearTimeout(this.#timer);
    const line = innerHeight * READING_LINE;
    const part =
      1 +
      Math.max(
        this.#sections.findLastIndex((section) => section.getBoundingClientRect().top <= line),
        0,
      );
    if (isOnScreen(this.#worked)) return this.#keep(this.part);
    this.#worked = undefined;
    if (part >= this.part) this.#keep(part);
    else if (!isOnScreen(document.querySelector("header")))
      this.#timer = setTimeout(() => this.#keep(part), REST_MILLISECONDS);
  }

  #keep(part: number): void {
    clearTimeout(this.#timer);
    const section = this.#sections[part - 1];
    const { top = 0, height = 1 } = section?.getBoundingClientRect() ?? {};
    progress.readingPosition.set({ part, share: isOnScreen(section) ? -top / height : 0 });
    if (part !== this.part) this.#part.value = part;
  }
}
