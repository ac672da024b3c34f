/**
 * A seeded random walk through every view. Wherever it stops, a reload and Share's link must show the
 * same screen, and nothing that was entered may be gone. `WALKS=20` runs that many long walks from
 * each view, and `SEED` sets the first.
 */
import { test } from "./fixtures.js";
import { expectSameAfterReloadAndLink } from "./walk/checks.js";
import { Walker } from "./walk/walker.js";

const { WALKS, SEED = 1, RUNTIMES } = process.env;
test.describe.configure({ mode: "parallel" });

const STOPS = WALKS ? 8 : 2;

/** Where a walk starts, and someone else's link to that view, which it may open on the way. */
const STARTS = {
  "view=watch": "view=watch&algorithm=1696-deque&nums=1,-1,x,4&k=2",
  "view=proof": "view=proof&algorithm=longest-jump&nums=3,1,5,1,1,0&path=0,2,5&step=2",
  "view=compare": "view=compare&algorithms=table,bfs&nums=1,1,1,1,1&work=3",
  "view=lesson&part=4": "view=lesson&part=4&nums=4,1,1,3,1,1,1,0&step=5&pick=2",
  "view=practise&seed=1": "view=practise&nums=2,3,1,1,4&path=0,1",
  "view=practise&mode=predict&seed=1": "view=practise&mode=predict&seed=1&picks=2&question=1",
  "view=lesson&problem=1871": "view=lesson&problem=1024&part=3&nums=0,2,1,4&time=4&step=2",
  "view=mistakes": "view=mistakes&mistake=full-jump&nums=3,0,0,9&step=1",
  "view=worksheet&seed=1": "view=worksheet&nums=2,3,1;1,0,1&sheet=key",
  "view=check&code=javascript":
    "view=check&code=javascript&nums=1,0,2&step=1&source=eJxLK81LLsnMz1NITszzKs0t0MgrzS3WVKhWKEotKS3KUygpKk21VqgFACiuDnw",
  "view=embed&editable&code=python": "view=embed&element=play&nums=2,3,1,1,4",
};

for (const [start, link] of Object.entries(STARTS)) {
  for (let seed = Number(SEED); seed < Number(SEED) + Number(WALKS ?? 1); seed++) {
    test(`walk ${seed} from ${start}`, async ({ page, origin }) => {
      test.slow(!!WALKS);
      const site = `${origin}dist/index.html#`;
      const walker = new Walker(page, seed * 1009 + start.length, [site + link]);
      await walker.start(site + start, !!RUNTIMES);
      try {
        for (let stop = 0; stop < STOPS; stop++) {
          for (let left = 3 + walker.random.below(6); left > 0; left--) await walker.act();
          await expectSameAfterReloadAndLink(walker);
          await walker.expectNothingGone();
          walker.log.push("(checked)");
        }
      } catch (error) {
        throw new Error(`After:\n${walker.log.join("\n")}`, { cause: error });
      } finally {
        await walker.end();
      }
    });
  }
}
