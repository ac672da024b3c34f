/** Opening a channel takes most of a millisecond, so one serves every wait. */
let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

/** Lets the browser take its turn. Unlike a timer, it is not slowed when nested or in the background. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = (channel ??= new MessageChannel());
  port1.onmessage = () => {
    waiting.shift()?.();
    // A listener would keep Node running, where a host's tests may use the element.
    if (waiting.length === 0) port1.onmessage = null;
  };
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Keeps a key from the page, and from a slide deck that ignores `defaultPrevented`. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
