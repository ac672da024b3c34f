/** The custom element: attributes, properties and life cycle, over a `Playback` and a `View`. */
import type { Algorithm, Frame } from "../api/types.js";
import { DEFAULT_INPUT } from "./loader.js";
import { Playback } from "./playback.js";
import { DEFAULTS, type Settings } from "./settings.js";
import { View } from "./view/view.js";

const SETTINGS = Object.keys(DEFAULTS) as (keyof Settings)[];
const PROPERTIES = ["nums", "algorithm", "step", "pan", ...SETTINGS];

// A server has no HTMLElement, and importing this module there must not throw.
const Base = (typeof HTMLElement === "undefined" ? Object : HTMLElement) as typeof HTMLElement;

export class JumpGame extends Base {
  static observedAttributes = PROPERTIES;

  static {
    for (const name of SETTINGS) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: JumpGame) {
          return this.#playback.settings[name];
        },
        set(this: JumpGame, value: unknown) {
          this.#playback.set(name, value);
        },
      });
    }
  }

  /** The site's way in to a player's state. The package does not export this class. */
  static playbackOf(element: HTMLElement): Playback {
    return (element as JumpGame).#playback;
  }

  readonly #playback: Playback = new Playback({
    changed: () => this.#view.draw(),
    emit: (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  });
  readonly #view: View = new View(this, this.#playback);

  get nums(): number[] {
    return this.#playback.nums;
  }

  set nums(nums: unknown) {
    this.#playback.load({ nums: nums ?? DEFAULT_INPUT.nums });
  }

  get algorithm(): Algorithm {
    return this.#playback.loader.input.algorithm as Algorithm;
  }

  set algorithm(algorithm: unknown) {
    this.#playback.load({ algorithm: algorithm ?? DEFAULT_INPUT.algorithm });
  }

  get step(): number {
    return this.#playback.step;
  }

  set step(step: unknown) {
    this.#playback.setStep(step);
  }

  get pan(): number | null {
    return this.#playback.viewport.pan ?? null;
  }

  set pan(pan: unknown) {
    this.#playback.setPan(pan);
  }

  get length(): number {
    return this.#playback.reel?.length ?? 0;
  }

  get frame(): Frame | null {
    return this.#playback.frame;
  }

  get paused(): boolean {
    return !this.#playback.playing;
  }

  get ready(): Promise<void> {
    this.#playback.loader.hurry();
    return this.#playback.loader.ready;
  }

  play(): void {
    this.#playback.play();
  }

  pause(): void {
    this.#playback.pause();
  }

  /** Gives the player the keyboard, once it is drawn. */
  override focus(options?: FocusOptions): void {
    const focus = (): void =>
      this.shadowRoot?.querySelector<HTMLElement>(".stage, button")?.focus(options);
    if (this.frame) focus();
    else void this.ready.then(focus);
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    // A property set before the element was defined is newer than its attribute.
    if (!Object.hasOwn(this, name)) Reflect.set(this, name, value);
  }

  connectedCallback(): void {
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#playback.restore();
    this.#view.connect();
  }

  disconnectedCallback(): void {
    this.#view.disconnect();
    // Moving an element removes it and adds it again at once, which should cost nothing.
    queueMicrotask(() => {
      if (!this.isConnected) this.#playback.release();
    });
  }
}
