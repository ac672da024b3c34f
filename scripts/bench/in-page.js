/** The measurements. Each runs in a page of its own, so that it starts with fresh wasm memory. */
import { init, parse, solve, trace } from "jump-game";
import "jump-game/element";
import { frameTimes } from "./frames.js";
import { plainBfs, plainDp } from "./plain.js";
import { quantile } from "./quantile.js";
import { FULL_SIZE } from "./series.js";

/** @typedef {import("jump-game").Algorithm} Algorithm */

await init();

/** @param {number} n */
const ones = (n) => new Uint32Array(n).fill(1);
const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const megabytes = () => Reflect.get(globalThis, "wasmMemories")[0].buffer.byteLength / 1e6;

let seed = 1;
/** @param {number} limit */
const random = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);

/** @param {() => unknown} action */
function time(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

/**
 * The median time of each action. They take turns, so that a slow moment is shared.
 * @param {(() => unknown)[]} actions
 */
async function medians(...actions) {
  const times = actions.map(() => /** @type {number[]} */ ([]));
  for (let round = -3; round < 11; round++) {
    actions.forEach((action, index) => {
      const milliseconds = time(action);
      if (round >= 0) times[index].push(milliseconds);
    });
    await nextPaint();
  }
  return times.map((values) => quantile(values, 0.5));
}

/** @type {(algorithm: Algorithm, n: number) => Promise<HTMLElementTagNameMap["jump-game"]>} */
async function showPlayer(algorithm, n) {
  const player = Object.assign(document.createElement("jump-game"), {
    algorithm,
    nums: ones(n),
    code: "python",
  });
  document.body.replaceChildren(player);
  await player.ready;
  await nextPaint();
  return player;
}

export async function dpTrace() {
  const nums = ones(10_000);
  const [wasm, plain] = await medians(
    () => trace("dp", nums).free(),
    () => plainDp(nums),
  );
  return { wasm, plain, megabytes: megabytes() };
}

/** @param {Algorithm} algorithm */
export async function linearTrace(algorithm) {
  const [small, large] = await medians(
    ...[ones(1e5), ones(1e6)].map((nums) => () => trace(algorithm, nums).free()),
  );
  return { small, large, megabytes: megabytes() };
}

/** @param {{ length: number, frame(step: number): unknown }} run */
function medianFrame(run) {
  return quantile(
    Array.from({ length: 3000 }, () => time(() => run.frame(random(run.length)))),
    0.5,
  );
}

/** @type {(algorithm: Algorithm, n: number) => number} */
export const frame = (algorithm, n) => medianFrame(trace(algorithm, ones(n)));

/** @param {string} id one of `FULL_SIZE` */
export async function fullSize(id) {
  const full = await import("jump-game/full");
  await full.init();
  const [nums, params] = FULL_SIZE[id]();
  const record = () => full.trace(/** @type {Algorithm} */ (id), nums, params);
  const [tracing] = await medians(() => record().free());
  return { cells: nums.length, tracing, frame: medianFrame(record()) };
}

/** The longest path on the longest array that a proof takes. */
export async function proof() {
  await import("jump-game/full");
  const element = document.createElement("jump-proof");
  const path = Array.from({ length: 200 }, (_, cell) => cell);
  document.body.replaceChildren(Object.assign(element, { nums: path.map(() => 1 + random(3)) }));
  const picks = [];
  for (let length = 1; length <= path.length; length++) {
    await nextPaint();
    const began = performance.now();
    await Object.assign(element, { path: path.slice(0, length), step: length - 1 }).ready;
    picks.push(performance.now() - began);
  }
  return {
    pick: quantile(picks, 0.95),
    seeks: await frameTimes(150, () => (element.step = random(element.length))),
  };
}

/** @type {(algorithm: Algorithm, n: number) => Promise<number[]>} */
export async function seek(algorithm, n) {
  const player = await showPlayer(algorithm, n);
  return frameTimes(150, () => (player.step = random(player.length)));
}

/** @type {(count: number, nums: Uint32Array, settings?: object) => Promise<void>} */
async function showPlayers(count, nums, settings) {
  const players = Array.from({ length: count }, () =>
    Object.assign(document.createElement("jump-game"), { nums, ...settings }),
  );
  document.body.replaceChildren(...players);
  await Promise.all(players.map((player) => player.ready));
  await nextPaint();
}

/** Ten players down a page, or in a grid that shows them all. @param {number} columns */
export async function resize(columns) {
  const { style } = document.body;
  Object.assign(style, { display: "grid", gridTemplateColumns: `repeat(${columns}, 1fr)` });
  await showPlayers(10, ones(30), { step: 9, code: columns === 1 ? "python" : null });
  return frameTimes(60, (frame) => (style.width = `${1260 - frame}px`));
}

/** The wasm memory with one player on the screen, and any others below it. @param {number} count */
export async function crowd(count) {
  Object.assign(document.body.style, { display: "grid", gap: "100vh" });
  await showPlayers(count, ones(1e6));
  return megabytes();
}

export async function bfsSolve() {
  const nums = new Int32Array(1e6).fill(1);
  const [wasm, plain] = await medians(
    () => solve("bfs", nums),
    () => plainBfs(nums),
  );
  return { wasm, plain };
}

export async function parsing() {
  const texts = [1e5, 1e6].map(
    (n) => `[${Array.from({ length: n }, () => random(1000)).join(", ")}]`,
  );
  const [small, large] = await medians(...texts.map((text) => () => parse(text)));
  return { small, large };
}

export async function edits() {
  const player = await showPlayer("dp", 200);
  /** @param {number} count */
  const after = async (count) => {
    for (let edit = 1; edit <= count; edit++) {
      player.nums = edit === count ? ones(200) : Array.from({ length: 200 }, () => random(9));
      player.step = edit === count ? 0 : random(20_000);
      await player.ready;
    }
    await new Promise((resolve) => setTimeout(resolve, 600));
    return { megabytes: megabytes(), nodes: player.shadowRoot?.querySelectorAll("*").length ?? 0 };
  };
  return [await after(50), await after(1000)];
}

/** The longest that the page's thread is held while a player prepares its largest runs. */
export async function longestPause() {
  const { port1, port2 } = new MessageChannel();
  await showPlayer("bfs", 30);
  let [longest, last] = [0, performance.now()];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await showPlayer("dp", 30_000);
  await showPlayer("bfs", 1e6);
  port1.close();
  return longest;
}
