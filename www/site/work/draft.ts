import { askToPersist } from "./space.js";
import { type Slot, onOtherTab, textSlot } from "./storage.js";
import { Versions } from "./versions.js";

const NAME = /^(?:other-drafts|draft):(\d+):(\w+)$/;

/**
 * The checker's code for one problem and language. The latest edit in any tab is the shared draft,
 * but a tab that has edited keeps its own text, and a text that gets written over is set aside.
 */
export class Draft {
  /** Drafts whose place was taken by code from elsewhere. */
  readonly replaced: Versions<string>;
  /** The reader's edits to code that came in a link. */
  readonly linkEdits: Versions<string>;
  readonly #shared: Slot<string>;
  readonly #own: Slot<string>;
  /** What other tabs wrote, and then lost the shared draft's place. */
  readonly #others: Versions<string>;
  /** It changes when the user drops all other tabs' versions. A tab's own text lasts only until then. */
  readonly #epoch: Slot<string>;
  readonly #ownEpoch: Slot<string>;
  /** What this tab last showed, which its next edit builds on. */
  #seen: string | undefined;

  constructor(problem: number, language: string) {
    const id = `${problem}:${language}`;
    this.#shared = textSlot("localStorage", `draft:${id}`);
    this.#own = textSlot("sessionStorage", `draft:${id}`);
    this.#epoch = textSlot("localStorage", `epoch:${id}`);
    this.#ownEpoch = textSlot("sessionStorage", `epoch:${id}`);
    this.#others = new Versions(`other-drafts:${id}`);
    this.replaced = new Versions(`replaced-draft:${id}`);
    this.linkEdits = new Versions(`linked-draft:${id}`);
  }

  get #ownText(): string | undefined {
    return this.#ownEpoch.get() === this.#epoch.get() ? this.#own.get() : undefined;
  }

  /** The text for this tab to show. */
  open(): string | undefined {
    const [own, shared] = [this.#ownText, this.#shared.get()];
    // A tab's own text ends with the tab, so it is set aside as soon as another has written over it.
    if (own !== undefined && own !== (shared ?? own) && !this.#others.has(own))
      this.#others.add(own);
    return (this.#seen = own ?? shared);
  }

  /** Whether it has been changed from elsewhere, in a way that this tab should follow. */
  get isBehind(): boolean {
    return (this.#ownText ?? this.#shared.get()) !== this.#seen;
  }

  /** Different versions, written in other tabs, the latest last. */
  get otherVersions(): string[] {
    const versions = new Set([...this.#others.all, this.#shared.get() ?? this.#seen]);
    return [...versions].filter((version): version is string => version !== this.#seen);
  }

  /** Says whether the text will survive a reload. */
  write(code: string): boolean {
    const [shared, seen] = [this.#shared.get(), this.#seen];
    this.#seen = code;
    this.#own.set(code);
    this.#ownEpoch.set(this.#epoch.get());
    if (shared !== undefined && shared !== seen) this.#others.add(shared, seen);
    else this.#others.remove(seen);
    askToPersist();
    return this.#shared.set(code);
  }

  /** Takes the other tab's text, and sets this tab's aside in its place. */
  swapOther(): void {
    this.#swap(this.#others, this.otherVersions.at(-1));
  }

  discardOthers(): void {
    this.#epoch.set(String(Date.now()));
    this.write(this.#seen ?? "");
    this.#others.clear();
  }

  /** Takes code from elsewhere, and keeps what was here unless that is only the starter. */
  replace(code: string, starter?: string): boolean {
    const old = this.open();
    if (old?.trim() && old !== code && old !== starter) this.replaced.add(old, code);
    return this.write(code);
  }

  swapReplaced(): void {
    this.#swap(this.replaced, this.replaced.latest);
  }

  /** Deletes every version, in every tab. */
  delete(): void {
    for (const versions of [this.#others, this.replaced, this.linkEdits]) versions.clear();
    this.#own.set(undefined);
    this.#shared.set(undefined);
    this.#epoch.set(String(Date.now()));
  }

  #swap(versions: Versions<string>, wanted: string | undefined): void {
    if (wanted === undefined) return;
    const mine = this.#seen;
    this.write(wanted);
    versions.exchange(wanted, mine);
  }
}

// This tab may be on any view when its text is written over.
onOtherTab((name) => {
  const [, problem, language] = NAME.exec(name) ?? [];
  if (language) new Draft(Number(problem), language).open();
});
