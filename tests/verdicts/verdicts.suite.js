/** Whole checks, and the words of their verdicts. Counts are the same everywhere, so Node will do. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "../../scripts/support/shell.js";
import { runner } from "../support/node-runner.js";
import { PASTED } from "./pasted.js";
import { SOLUTIONS, listing } from "./solutions.js";

const FOLDER = inRoot("tests/fixtures/verdicts");
const rows = readdirSync(FOLDER).flatMap((file) =>
  readFileSync(`${FOLDER}/${file}`, "utf8").trim().split("\n").map(JSON.parse),
);

// This ends the compiler's worker, so it comes before the compiler has been made quick by use.
test("the clock ends a build that has no end", async (t) => {
  const code = `template<int A, int B> int t = t<A - 1, 2 * B> + t<A - 1, 2 * B + 1>;
template<int B> int t<0, B> = 1;
int jump(vector<int>& nums) { return t<28, 1>; }`;
  const solution = await runner.read({ problem: 45, language: "cpp", code });
  t.mock.timers.enable({ apis: ["setInterval"] });
  const judging = runner.verdictOf(solution);
  while (!(await Promise.race([judging, sleep(50)]))) t.mock.timers.tick(1000);
  const { fault } = await judging;
  assert.deepEqual([fault.unsupported, /more than 14 seconds/.test(fault.message)], [true, true]);
});

test("a known mistake of a problem with a parameter is named", async () => {
  const code = listing("1696-best-next", "javascript");
  assert.match(
    await runner.statusOf({ problem: 1696, language: "javascript", code }),
    /^Wrong.*\[0,1,2\], k = 2.*known mistake: Takes the best next cell/,
  );
});

for (const [language, pasted] of Object.entries(PASTED)) {
  describe(language, () => {
    for (const [name, problem, code, expected] of [...pasted, ...(SOLUTIONS[language] ?? [])])
      test(name, async () =>
        assert.match(await runner.statusOf({ problem, language, code }), expected),
      );

    for (const row of rows.filter((row) => row.language === language))
      test(row.kind, async () => {
        const { problem, code, verdict, lines, says = "" } = row;
        const text = await runner.statusOf({ problem, language, code });
        assert.match(text, new RegExp(`^(${verdict})`));
        assert.ok(text.includes(says), text);
        if (lines) assert.ok(lines.includes(Number(/line (\d+)/.exec(text)?.[1])), text);
      });
  });
}
