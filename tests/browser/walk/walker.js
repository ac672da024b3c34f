/** One user on a seeded walk: their tabs, what they have entered, and the log of what they did. */
import { seeded } from "../../support/arrays.js";
import { expect } from "../fixtures.js";
import { ACTIONS } from "./actions.js";
import { comeToRest, settle } from "./checks.js";
import { install } from "./in-page.js";

/** The controls that say that they throw work away, or that put another text in a field. */
const REPLACING =
  /^(Discard|Keep only|Start again|Reset|Delete|Show me one|Undo|Redo|Control\+Z|Lower|Raise)/;

function randomFrom(seed) {
  const below = seeded(seed);
  // The first draws of a small seed are small too.
  for (let draw = 0; draw < 4; draw++) below(1);
  const weighted = (items, weightOf) => {
    let left = (below(1e6) / 1e6) * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => (left -= weightOf(item)) < 0);
  };
  return { below, weighted, pick: (items) => items[below(items.length)] };
}

/** All that the browser has stored, as text. */
async function everythingStored() {
  const opening = indexedDB.open("jump-game");
  opening.onupgradeneeded = () => opening.result.createObjectStore("arrays");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const arrays = opening.result.transaction("arrays").objectStore("arrays").getAll();
  await new Promise((resolve) => (arrays.onsuccess = resolve));
  opening.result.close();
  const addresses = navigation.entries().map(({ url }) => url);
  const areas = ["localStorage", "sessionStorage"].map(globalThis.walk.stored);
  return JSON.stringify([areas, addresses, arrays.result.map((nums) => nums[0])]);
}

const ownWork = () => {
  const ofTab = Object.entries(globalThis.walk.stored("sessionStorage"));
  const isWork = ([key]) => !/^jump-game:(place|address)/.test(key);
  return [globalThis.walk.stored("localStorage"), ofTab.filter(isWork)];
};

export class Walker {
  log = [];
  #tabs;
  #reader;
  #marks = 7000;
  /** The marks of the texts that have been entered, and not since replaced by the user. */
  #live = new Set();

  /** `links` are other people's, and the walk adds those that it shares. */
  constructor(page, seed, links) {
    [this.page, this.#tabs, this.random, this.links] = [page, [page], randomFrom(seed), [...links]];
  }

  /** `runtimes` says whether Python and Clang may load, which takes seconds. */
  async start(url, runtimes) {
    const reader = await this.page.context().browser().newContext();
    this.#reader = await reader.newPage();
    for (const context of [this.page.context(), reader]) {
      await context.addInitScript(install);
      if (!runtimes) await context.route(/\/(pyodide|clang)\//, (route) => route.abort());
    }
    await this.page.goto(url);
    await settle(this.page);
  }

  async end() {
    await this.#reader.context().close();
  }

  /** It seldom waits for the last action's work, so the next often comes while something loads. */
  async act() {
    await this.page.locator("main").waitFor();
    if (this.random.below(2)) await this.page.waitForTimeout(40);
    const [, action] = this.random.weighted(ACTIONS, ([weight]) => weight);
    this.log.push(await action(this));
  }

  /** A page that has stored nothing. Clearing one is much quicker than making a profile. */
  async freshProfile() {
    const reader = this.#reader;
    await reader.goto(new URL("jump-game.js", this.page.url()).href);
    await reader.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      indexedDB.deleteDatabase("jump-game");
    });
    return reader;
  }

  async switchTab() {
    const other = this.#tabs.find((tab) => tab !== this.page);
    const url = this.page.url();
    this.page = other ?? (await this.page.context().newPage());
    if (other) return other.bringToFront();
    this.#tabs.push(this.page);
    await this.page.goto(url);
  }

  async openLink() {
    const link = this.random.pick(this.links);
    this.log.push(`opening ${link}`);
    await comeToRest(this.page);
    const before = await this.page.evaluate(ownWork);
    await this.page.goto(link);
    await settle(this.page);
    expect(await this.page.evaluate(ownWork), "opening a link changed own work").toEqual(before);
    return "opened";
  }

  newMark() {
    return ++this.#marks;
  }

  entered(mark) {
    this.#live.add(mark);
  }

  /** The user may replace what they can see in a field, and throw away what a control says it will. */
  async willUse(kind, name) {
    if (REPLACING.test(name)) return this.#live.clear();
    if (!["textarea", "code", "cell"].includes(kind)) return;
    const fields = this.page.locator(kind === "code" ? ".cm-content" : "textarea");
    const texts = await fields.evaluateAll((all) => all.map((one) => one.value ?? one.innerText));
    for (const mark of this.#live) if (texts.join().includes(mark)) this.#live.delete(mark);
  }

  async expectNothingGone() {
    const stored = await Promise.all(this.#tabs.map((tab) => tab.evaluate(everythingStored)));
    const gone = [...this.#live].filter((mark) => !stored.join().includes(mark));
    expect(gone, "the marks of texts that are gone").toEqual([]);
  }
}
