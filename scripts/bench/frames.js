/**
 * Makes a change at the start of each of so many frames, and times each frame until it is painted.
 * It uses nothing from outside itself, so that its text can be sent to a page.
 * @type {(frames: number, change: (frame: number) => void) => Promise<number[]>}
 */
export function frameTimes(frames, change) {
  const warmUp = 20;
  const times = /** @type {number[]} */ ([]);
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    let began = 0;
    const tick = () => {
      if (times.length >= warmUp + frames) return resolve(times.slice(warmUp));
      // Asked for now, the next call comes before any that the players ask for.
      requestAnimationFrame(tick);
      began = performance.now();
      change(times.length);
      port2.postMessage(null);
    };
    port1.onmessage = () => times.push(performance.now() - began);
    requestAnimationFrame(tick);
  });
}
