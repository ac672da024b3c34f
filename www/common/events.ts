/** Lets the browser take its turn. Unlike a timer, it is not slowed when nested or in the background. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Keeps a key from the page, and from a slide deck that ignores `defaultPrevented`. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
