/** `focus()` and `blur()` for an element whose controls are in its shadow root. */

type Host = HTMLElement & { readonly ready: Promise<void> };

const waiting = new WeakSet<HTMLElement>();

/** Focuses the first match, once it is drawn. */
export function focusWithin(host: Host, selector: string, options?: FocusOptions): void {
  const target = (): HTMLElement | null | undefined => host.shadowRoot?.querySelector(selector);
  if (target()) return target()?.focus(options);
  waiting.add(host);
  void host.ready.then(() => waiting.delete(host) && target()?.focus(options));
}

/** Firefox's own `blur()` leaves the focus where it is in a shadow root. */
export function blurWithin(host: HTMLElement): void {
  waiting.delete(host);
  (host.shadowRoot?.activeElement as HTMLElement | null)?.blur();
}
