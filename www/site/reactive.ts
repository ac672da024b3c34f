/** Reactive state for the helpers of an element, which have no `@state()` of their own. */
import type { ReactiveControllerHost } from "lit";

/** A value whose host is drawn again whenever it is set. */
export class State<T> {
  #value: T;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost, value: T) {
    [this.#host, this.#value] = [host, value];
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    this.#host.requestUpdate();
  }
}

/** State that is owned elsewhere, such as a player or stored progress. */
export interface Watchable {
  watch(watcher: () => void, signal: AbortSignal): void;
}

/** Draws the host again whenever one of these changes, for as long as it is on the page. */
export function follow(host: ReactiveControllerHost, ...sources: Watchable[]): void {
  let following: AbortController | undefined;
  host.addController({
    hostConnected() {
      following = new AbortController();
      for (const source of sources) source.watch(() => host.requestUpdate(), following.signal);
    },
    hostDisconnected: () => following?.abort(),
  });
}
