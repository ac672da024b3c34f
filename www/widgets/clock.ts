/** Turns time into whole steps, at any rate from one in several seconds to millions a frame. */
export class Clock {
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = false;
  #last = 0;
  #owed = 0;
  /** In seconds, so that a change of speed doesn't stretch it. */
  #rest = 0;
  readonly #rate: () => number;
  readonly #advance: (steps: number) => void;

  constructor(stepsPerSecond: () => number, advance: (steps: number) => void) {
    this.#rate = stepsPerSecond;
    this.#advance = advance;
  }

  /** The first step comes soon, so that Play is seen to work. */
  run(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    if (!running) return;
    this.#last = performance.now();
    [this.#owed, this.#rest] = [0.8, 0];
    this.#schedule();
  }

  /** Waits this long before the next step. */
  rest(seconds: number): void {
    [this.#owed, this.#rest] = [0, seconds];
  }

  #schedule(): void {
    const request = (): void => {
      this.#frame = requestAnimationFrame(() => this.#tick());
    };
    const wait = (this.#rest + (1 - this.#owed) / this.#rate()) * 1000;
    // Sleeping in short naps lets a change of speed take effect promptly.
    if (wait > 32) this.#timer = setTimeout(request, Math.min(wait - 16, 200));
    else request();
  }

  #tick(): void {
    const now = performance.now();
    // A tab that was in the background resumes where it was.
    const seconds = Math.min(now - this.#last, 500) / 1000;
    this.#owed += Math.max(seconds - this.#rest, 0) * this.#rate();
    this.#rest = Math.max(this.#rest - seconds, 0);
    this.#last = now;
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    this.#schedule();
    if (steps > 0) this.#advance(steps);
  }
}
