/** The reader's place in the lesson, kept as a part and a share of it, which suits any screen. */
import type { ReactiveControllerHost } from "lit";
import { isPresenting } from "../present/session.js";
import { State } from "../reactive.js";
import type { ReadingPosition, Slot } from "../work/index.js";

/** The part being read is the last that begins above this share of the screen. */
const READING_LINE = 0.4;
/** Share and the navigation are at the top, so going back counts only once the reader has stopped short of them. */
const REST_MILLISECONDS = 1000;

const isOnScreen = (element: Element | null | undefined): boolean => {
  const box = element?.getBoundingClientRect();
  return !!box && box.bottom > 0 && box.top < innerHeight;
};

/** A part of the lesson, with the number that links give it. */
export type Numbered = HTMLElement & { readonly number: number };

export class ReadingPlace {
  readonly #part: State<number>;
  readonly #sections: Numbered[];
  readonly #stored: Slot<ReadingPosition>;
  /** The part that was last worked in stays the place for as long as it is on the screen. */
  #worked: Element | undefined;
  /** Where the page itself has scrolled to, which is no move of the reader's. */
  #placedAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #leaving = new AbortController();

  constructor(
    host: ReactiveControllerHost,
    sections: Numbered[],
    part: number,
    stored: Slot<ReadingPosition>,
  ) {
    [this.#part, this.#sections, this.#stored] = [new State(host, part), sections, stored];
    for (const section of sections)
      for (const type of ["click", "input", "keydown"])
        section.addEventListener(type, () => this.choose(section.number), true);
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

  get section(): Numbered {
    return this.#numbered(this.part);
  }

  /** Scrolls to the heading of its part. */
  returnTo(): void {
    this.section.scrollIntoView();
    this.#placedAt = scrollY;
  }

  choose(part: number): void {
    this.#worked = this.#numbered(part);
    this.#keep(part);
  }

  /** Goes to where the reader left the part, or else to its heading, and from then on follows them. */
  start(hasReaderMoved: boolean, isLinked: boolean): void {
    const [kept, { part }] = [this.#stored.get(), this];
    const share = kept?.part === part && !isLinked ? kept.share : undefined;
    const box = this.section.getBoundingClientRect();
    if (hasReaderMoved) this.#scrolled();
    else if (part === 1 && share === undefined) scrollTo(0, 0);
    else scrollBy(0, box.top + box.height * (share ?? 0));
    this.#placedAt = scrollY;
    addEventListener("scroll", () => this.#scrolled(), {
      passive: true,
      signal: this.#leaving.signal,
    });
  }

  #numbered(part: number): Numbered {
    return (this.#sections.find(({ number }) => number === part) ?? this.#sections[0]) as Numbered;
  }

  #scrolled(): void {
    if (scrollY === this.#placedAt || isPresenting()) return;
    this.#placedAt = undefined;
    clearTimeout(this.#timer);
    const line = innerHeight * READING_LINE;
    const reached = this.#sections.findLastIndex(
      (section) => section.getBoundingClientRect().top <= line,
    );
    const index = Math.max(reached, 0);
    const part = this.#sections[index]?.number ?? 1;
    if (isOnScreen(this.#worked)) return this.#keep(this.part);
    this.#worked = undefined;
    if (index >= this.#sections.indexOf(this.section)) this.#keep(part);
    else if (!isOnScreen(document.querySelector("header")))
      this.#timer = setTimeout(() => this.#keep(part), REST_MILLISECONDS);
  }

  #keep(part: number): void {
    clearTimeout(this.#timer);
    const section = this.#numbered(part);
    const { top, height } = section.getBoundingClientRect();
    const share = isOnScreen(section) && !isPresenting() ? -top / height : 0;
    this.#stored.set({ part, share });
    if (part !== this.part) this.#part.value = part;
  }
}
